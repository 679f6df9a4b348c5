#include "editor/panels/use_text.h"

#include "model/core/overloaded.h"
#include "model/edit/autotile/value_edits.h"
#include "render/qt_types.h"

namespace diorama {

QString UseText::of(const Project& project, const UseSubject& subject) {
    return std::visit(
        Overloaded{[&](const TilePlace& tile) {
                       const Tileset* tileset = project.tilesets.find(tile.tileset);
                       return tileset && tileset->holdsValues
                                  ? tr("Value “%1”").arg(toQt(valueName(*tileset, tile.tile)))
                                  : tr("Tile %1 of “%2”").arg(QString::number(tile.tile), toQt(tile.tileset));
                   },
                   [](const EntityTypeId& id) { return tr("Entity type “%1”").arg(toQt(id)); },
                   [](const AgentTypeId& id) { return tr("Agent type “%1”").arg(toQt(id)); },
                   [](const VariableId& id) { return tr("Variable “%1”").arg(toQt(id)); }},
        subject);
}

QString UseText::of(const UseOwner& owner) {
    const QString name = toQt(owner.name);
    switch (owner.kind) {
    case UseOwner::Kind::Level:
        return tr("Level “%1”").arg(name);
    case UseOwner::Kind::Prefabs:
        return tr("Prefabs");
    case UseOwner::Kind::Stamps:
        return tr("Saved stamps");
    case UseOwner::Kind::RuleSet:
        return tr("Rule set “%1”").arg(name);
    case UseOwner::Kind::Tileset:
        return tr("Tileset “%1”").arg(name);
    case UseOwner::Kind::EntityType:
        return tr("Entity type “%1”").arg(name);
    case UseOwner::Kind::AgentType:
        return tr("Agent type “%1”").arg(name);
    case UseOwner::Kind::Player:
        return tr("Player settings “%1”").arg(name);
    case UseOwner::Kind::Rig:
        return tr("Rig “%1”").arg(name);
    case UseOwner::Kind::Project:
        break;
    }
    return tr("Project");
}

QString UseText::of(const Use& use) {
    const QString name = toQt(use.name);
    const QString number = QString::number(use.number);
    const auto counted = [&](const QString& one, const QString& several) {
        return use.count == 1 ? one : several.arg(use.count);
    };
    const auto onLayer = [&](const QString& what) { return tr("%1 on layer “%2”").arg(what, name); };
    const auto repeated = [&](const QString& what) {
        return use.count == 1 ? what : tr("%1, %2 times").arg(what, QString::number(use.count));
    };
    switch (use.kind) {
    case Use::Kind::Cells:
        return onLayer(counted(tr("1 cell"), tr("%1 cells")));
    case Use::Kind::DrawnTiles:
        return onLayer(counted(tr("1 tile drawn by rules"), tr("%1 tiles drawn by rules")));
    case Use::Kind::Objects:
        return onLayer(counted(tr("1 object"), tr("%1 objects")));
    case Use::Kind::Spawn:
        return repeated(tr("Spawned by area “%1”").arg(name));
    case Use::Kind::Picture:
        return tr("Its picture");
    case Use::Kind::Frames:
        return tr("%1 in the animation of tile %2").arg(counted(tr("1 frame"), tr("%1 frames")), number);
    case Use::Kind::Terrain:
        return tr("Terrain “%1”").arg(name);
    case Use::Kind::TileGroup:
        return tr("Group “%1”").arg(name);
    case Use::Kind::Variant:
        return tr("Drawn by rule %1 in group “%2”").arg(number, name);
    case Use::Kind::Pattern:
        return tr("Pattern of rule %1 in group “%2”").arg(number, name);
    case Use::Kind::Stamp:
        return repeated(tr("Stamp %1").arg(number));
    case Use::Kind::Prefab:
        return repeated(tr("Prefab “%1”").arg(name));
    case Use::Kind::Behavior:
        return counted(tr("1 behaviour"), tr("%1 behaviours"));
    case Use::Kind::Contact:
        return counted(tr("1 contact rule"), tr("%1 contact rules"));
    case Use::Kind::PlaysAs:
        return tr("What it plays as");
    case Use::Kind::Transition:
        return repeated(tr("Condition of transition “%1”").arg(name));
    case Use::Kind::Rule:
    case Use::Kind::Hud:
        break;
    }
    return repeated(name.left(1).toUpper() + name.mid(1));
}

QString UseText::of(KeptUse::Reason reason) {
    switch (reason) {
    case KeptUse::Reason::LockedLayer:
        return tr("the layer is locked");
    case KeptUse::Reason::FullLayer:
        return tr("the layer has too many tilesets");
    case KeptUse::Reason::MirroredInCopy:
        return tr("a flipped copy mirrors another value of its prefab");
    case KeptUse::Reason::Block:
        return tr("the tile is part of a block");
    case KeptUse::Reason::OtherTileset:
        return tr("the new tile is from another tileset");
    case KeptUse::Reason::OwnMarks:
        return tr("the new tile has other terrain marks");
    case KeptUse::Reason::DescribesValue:
        return tr("a value keeps its rules and groups");
    case KeptUse::Reason::SeveralTilesets:
        return tr("the pattern also reads another tileset");
    case KeptUse::Reason::SeveralLayers:
        return tr("it sets tiles on layers with different tilesets");
    case KeptUse::Reason::DrawnByRules:
        return tr("their rules stay as they are");
    case KeptUse::Reason::InsidePiece:
        break;
    }
    return tr("the tile is part of a block, or its layer is locked");
}

QString UseText::ofCount(std::size_t uses) {
    return uses == 1 ? tr("1 use") : tr("%1 uses").arg(uses);
}

QString UseText::iconOf(const UseOwner& owner) {
    switch (owner.kind) {
    case UseOwner::Kind::Level:
        return "level";
    case UseOwner::Kind::Prefabs:
        return "prefab";
    case UseOwner::Kind::Stamps:
        return "brush";
    case UseOwner::Kind::RuleSet:
        return "auto-layer";
    case UseOwner::Kind::Tileset:
        return "tileset";
    case UseOwner::Kind::EntityType:
        return "entity";
    case UseOwner::Kind::AgentType:
        return "agent";
    case UseOwner::Kind::Player:
        return "platformer";
    case UseOwner::Kind::Rig:
        return "rig";
    case UseOwner::Kind::Project:
        break;
    }
    return "settings";
}

QString UseText::iconOf(const Use& use) {
    switch (use.kind) {
    case Use::Kind::Cells:
        return "tile-layer";
    case Use::Kind::DrawnTiles:
        return "auto-layer";
    case Use::Kind::Objects:
        return "object-layer";
    case Use::Kind::Spawn:
        return "wave";
    case Use::Kind::Picture:
        return "image";
    case Use::Kind::Frames:
        return "clip";
    case Use::Kind::Terrain:
        return "terrain";
    case Use::Kind::Pattern:
        return "grid";
    case Use::Kind::Rule:
        return "event";
    case Use::Kind::Transition:
        return "states";
    case Use::Kind::Hud:
        return "hud";
    default:
        return iconOf(use.owner);
    }
}

} // namespace diorama
