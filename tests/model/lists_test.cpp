#include "model/project/change.h"
#include "model/project/schema/list_match.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

/// Returns a project with one level for each letter. A capital letter is the same level with another size.
Project levelsSpelt(const std::string& letters) {
    Project project;
    for (const char letter : letters) {
        Level level;
        level.id = LevelId({static_cast<char>(std::tolower(letter))});
        level.size.x = std::isupper(letter) ? 99 : 20;
        project.levels.append(level);
    }
    return project;
}

std::string spellingOf(const Project& project) {
    std::string letters;
    for (const Level& level : project.levels)
        letters += level.size.x == 99 ? static_cast<char>(std::toupper(level.id.text()[0])) : level.id.text()[0];
    return letters;
}

/// Applies the change from `from` to `to` to `target`. The result ends with "!" if part of it could not be
/// applied.
std::string patched(const std::string& from, const std::string& to, const std::string& target) {
    const ProjectChange change = changeBetween(levelsSpelt(from), levelsSpelt(to));
    Project project = levelsSpelt(target);
    const bool isComplete = applyChange(project, change.from, change.to);
    return spellingOf(project) + (isComplete ? "" : "!");
}

std::string randomSpelling() {
    std::string letters;
    for (char letter = 'a'; letter <= 'h'; ++letter)
        if (pickInt(0, 3) > 0)
            letters.insert(letters.begin() + (pickInt(0, 2) > 0 ? std::ssize(letters)
                                                                : pickInt(0, static_cast<int>(letters.size()))),
                           pickInt(0, 4) > 0 ? letter : static_cast<char>(std::toupper(letter)));
    return letters;
}

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void editsOfASharedListMatchAVectorAndLeaveCopiesAlone() {
        VERIFY_PROPERTY(200, [] {
            SharedList<int> list;
            std::vector<int> expected;
            std::vector<std::pair<SharedList<int>, std::vector<int>>> copies;
            for (int step = 0; step < 30; ++step) {
                const int value = pickInt(0, 5);
                const int index = pickInt(0, std::max(0, static_cast<int>(expected.size()) - 1));
                const auto position = static_cast<std::size_t>(index);
                const int edit = expected.empty() ? 0 : pickInt(0, 6);
                if (edit <= 1) {
                    list.insert(position, value);
                    expected.insert(expected.begin() + index, value);
                } else if (edit == 2) {
                    list.editAt(position) = expected[position] = value;
                } else if (edit == 3) {
                    list.removeAt(position);
                    expected.erase(expected.begin() + index);
                } else if (edit == 4) {
                    list.removeIf([&](int item) { return item == value; });
                    std::erase(expected, value);
                } else if (edit == 5) {
                    list.swap(0, position);
                    std::swap(expected[0], expected[position]);
                } else {
                    list.appendAll(list);
                    const std::vector<int> again = expected;
                    expected.insert(expected.end(), again.begin(), again.end());
                }
                if (pickInt(0, 2) == 0)
                    copies.emplace_back(list, expected);
            }
            copies.emplace_back(list, expected);
            for (const auto& [copy, items] : copies) {
                RC_ASSERT(std::vector<int>(copy.begin(), copy.end()) == items);
                RC_ASSERT((copy == list) == (items == expected));
            }
        });
    }

    void removingNothingKeepsAListShared() {
        const SharedList<Level> levels = levelsSpelt("abc").levels;
        SharedList<Level> copy = levels;
        copy.remove(LevelId("z"));
        QVERIFY(copy.sharesWith(levels));
        copy.editAt(1).size.x = 5;
        QVERIFY(&copy[0] == &levels[0] && &copy[1] != &levels[1]);
    }

    void aChangeTurnsItsFirstListIntoItsSecond() {
        VERIFY_PROPERTY(1000, [] {
            const std::string from = randomSpelling();
            const std::string to = randomSpelling();
            RC_ASSERT(patched(from, to, from) == to);
        });
    }

    void aChangeLeavesOtherEditsOfTheListAlone() {
        QCOMPARE(patched("abc", "abxc", "yabc"), "yabxc");
        QCOMPARE(patched("abc", "ac", "abCy"), "aCy");
        QCOMPARE(patched("abcd", "acbd", "abycd"), "acybd");
        QCOMPARE(patched("abcd", "dcba", "abd"), "dba");
        QCOMPARE(patched("abc", "abxc", "ac"), "acx");
        QCOMPARE(patched("abc", "aBc", "ac"), "ac!");
    }

    void aDuplicateIsFoundInEitherList() {
        const Identity a{.name = "a"};
        const Identity b{.name = "b"};
        QVERIFY(!ListMatch({a}, {b, a}).hasDuplicates());
        QVERIFY(ListMatch({a, a}, {}).hasDuplicates());
        QVERIFY(ListMatch({a}, {a, b, a}).hasDuplicates());
        QVERIFY(ListMatch({a}, {b, b}).hasDuplicates());
    }
};

DIORAMA_TEST(ListsTest);

} // namespace diorama::test

#include "lists_test.moc"
