#include "model/edit/autotile/rule_edits.h"
#include "tests/support/test.h"

#include <set>

namespace diorama::test {

class AutoRuleEditsTest : public QObject {
    Q_OBJECT

    static AutoRuleSet pickSet() {
        AutoRuleSet set{.id = AutoRuleSetId("rules")};
        for (int groups = pickInt(1, 4); groups > 0; --groups) {
            const AutoGroupId group = addAutoGroup(set, 0);
            for (int rules = pickInt(0, 4); rules > 0; --rules)
                addAutoRule(set, {group, 0}, {});
        }
        return set;
    }

    static AutoRuleItems pickItems(const AutoRuleSet& set, bool withGroups) {
        AutoRuleItems items;
        for (const AutoGroup& group : set.groups) {
            if (withGroups && pickBool())
                items.groups.push_back(group.id);
            for (const AutoRule& rule : group.rules)
                if (pickBool())
                    items.rules.push_back(rule.id);
        }
        return items;
    }

    static std::vector<int> allRulesOf(const AutoRuleSet& set) {
        std::vector<int> ids;
        for (const AutoGroup& group : set.groups)
            for (const AutoRule& rule : group.rules)
                ids.push_back(rule.id);
        return ids;
    }

private slots:
    void movedRulesKeepTheirOrderAndSoDoTheOthers() {
        VERIFY_PROPERTY(200, [] {
            const AutoRuleSet before = pickSet();
            const AutoRuleItems moved = pickItems(before, false);
            const AutoGroup& target = before.groups[0];
            AutoRuleSet after = before;
            moveAutoRules(
                after, moved.rules,
                {target.id, static_cast<std::size_t>(pickInt(0, static_cast<int>(target.rules.size())))});
            RC_ASSERT(rulesWithin(after, moved) == moved.rules);
            for (const int rule : moved.rules)
                RC_ASSERT(after.groupOf(rule)->id == target.id);
            const auto others = [&](const AutoRuleSet& set) {
                std::vector<int> ids = allRulesOf(set);
                std::erase_if(ids, [&](int id) { return std::ranges::count(moved.rules, id) > 0; });
                return ids;
            };
            RC_ASSERT(others(after) == others(before));
        });
    }

    void shiftingBackUndoesAShift() {
        VERIFY_PROPERTY(300, [] {
            const AutoRuleSet before = pickSet();
            const AutoRuleItems items = pickItems(before, pickBool());
            const bool goesUp = pickBool();
            AutoRuleSet after = before;
            shiftAutoRules(after, items, goesUp);
            if (after != before)
                shiftAutoRules(after, items, !goesUp);
            RC_ASSERT(after == before);
        });
    }

    void copiesHaveNewIdsAndCanBeRemovedWithoutTrace() {
        VERIFY_PROPERTY(200, [] {
            Project before;
            before.autoRules.append(pickSet());
            const AutoRuleSet& set = before.autoRules[0];
            const AutoRuleItems items = pickItems(set, true);
            TileLayer tiles;
            tiles.tiling = {.rules = set.id, .optionalGroups = items.groups};
            Layer layer;
            layer.content = tiles;
            before.levels.append({});
            before.levels.editAt(0).layers.append(layer);
            Project after = before;
            const AutoRuleItems copies = duplicateAutoRules(after, set.id, items);
            const std::vector<int> ids = allRulesOf(after.autoRules[0]);
            RC_ASSERT(std::set(ids.begin(), ids.end()).size() ==
                      allRulesOf(set).size() + rulesWithin(set, items).size());
            RC_ASSERT(after.levels[0].layers[0].as<TileLayer>()->tiling.optionalGroups.size() ==
                      2 * items.groups.size());
            removeAutoRules(after, set.id, copies);
            RC_ASSERT(after == before);
        });
    }

    void biomesKeepTheTypeOfTheirProperty() {
        Level level;
        level.properties.append({PropertyId("biome"), ChoiceValue{"snow", {}, {"snow"}}, false, {}});
        level.properties.append({PropertyId("depth"), TypedValue<double>(), false, {}});
        QVERIFY(!canHoldBiomes(level, "depth"));
        const std::vector<std::string> both{"snow", "cave"};
        setBiomes(level, "biome", both);
        QCOMPARE(biomesInProperty(level, "biome"), both);
        QCOMPARE(level.properties[0].as<ChoiceValue>()->options, both);
        setBiomes(level, "climate", {"dry"});
        QVERIFY(!level.properties[2].isList);
        QCOMPARE(biomesInProperty(level, "climate"), std::vector<std::string>{"dry"});
    }
};

DIORAMA_TEST(AutoRuleEditsTest);

} // namespace diorama::test

#include "auto_rule_edits_test.moc"
