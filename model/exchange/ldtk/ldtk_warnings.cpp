#include "model/exchange/ldtk/ldtk_warnings.h"

#include "model/core/text.h"

#include <QVersionNumber>

#include <array>

namespace diorama {

namespace {

/// The keys that repeat what other keys say, or that matter only while their feature is switched on.
constexpr std::string_view derivedLdtkKeys =
    "__header__ __cWid __cHei __grid __neighbours __smartColor __tags __tile __tilesetRelPath __worldX __worldY "
    "__bgPos __type __gridSize averageColors bgColor bgPivotX bgPivotY bgPos d t defUid dummyWorldIid embedAtlas "
    "externalFileChecksum externalLevels externalRelPath gridSize displayOpacity iconTilesetUid identifier iid "
    "invalidated isArray levelId nextUid nineSliceBorders perlinOctaves perlinScale perlinSeed pivotX pivotY "
    "pxOffsetX pxOffsetY realEditorValues tagsSourceEnumUid tileId tileRect tilesetDefUid autoTilesetDefUid "
    "tilesetId toc type uid worldX worldY worldLayout defaultOverride canBeNull id __tileSrcRect "
    "autoSourceLayerDefUid autoTilesKilledByOtherLayerUid biomeFieldUid tilePivotX tilePivotY parallaxScaling";

/// The settings of LDtk's editor. They say nothing about what a level holds.
constexpr std::string_view ldtkEditorKeys =
    "acceptFileTypes allowOutOfBounds allowOutOfLevelRef allowedRefTags allowedRefs allowedRefsEntityUid "
    "appBuildId autoChainRef backupLimit backupOnSave backupRelPath canSelectWhenInactive collapsed color "
    "customCommands defaultEntityHeight defaultEntityWidth defaultGridSize defaultLevelBgColor defaultLevelHeight "
    "defaultLevelWidth defaultPivotX defaultPivotY doc editorAlwaysShow editorCutLongValues editorDisplayColor "
    "editorDisplayMode editorDisplayPos editorDisplayScale editorLinkStyle editorShowInWorld editorTextPrefix "
    "editorTextSuffix excludedTags exportLevelBg exportPng exportTiled exportToToc fillOpacity flags guideGridHei "
    "guideGridWid hideFieldsWhenInactive hideInList hollow icon identifierStyle imageExportMode inactiveOpacity "
    "keepAspectRatio levelNamePattern limitBehavior limitScope lineOpacity maxCount maxHeight maxWidth minHeight "
    "minWidth minifyJson pngFilePattern renderInWorldView requiredTags resizableX resizableY savedSelections "
    "searchable showName simplifiedExport symmetricalRef tags textLanguageMode tile tilesetUid tutorialDesc "
    "uiColor uiFilterTags uiTileRect useAsyncRender useAutoIdentifier useForSmartColor usesWizard "
    "worldGridHeight worldGridWidth";

constexpr std::array unsupportedLdtkEntries{
    UnsupportedEntry{"fieldDefs", "regex", "the pattern that a field's text must match was not imported"},
    UnsupportedEntry{"levelFields", "regex", "the pattern that a field's text must match was not imported"}};

} // namespace

void warnOfLdtkVersion(const Element& root, Losses& losses) {
    const std::string text = root.text("jsonVersion");
    const QVersionNumber version = QVersionNumber::fromString(QString::fromStdString(text));
    if (version.majorVersion() != 1 || version > QVersionNumber(1, 5, 3))
        losses.add((text.empty() ? "the file does not say which version of LDtk saved it"
                                 : "the file has the version " + inQuotes(text)) +
                       "; Diorama knows LDtk 1.0 to 1.5.3, so check the result",
                   root);
}

void warnOfUnreadLdtkKeys(const Element& root, Losses& losses) {
    std::vector<std::string_view> ignored;
    for (std::string_view words : {derivedLdtkKeys, ldtkEditorKeys})
        while (!words.empty())
            ignored.push_back(takeWord(words));
    losses.addUnread(root, ignored, unsupportedLdtkEntries);
}

} // namespace diorama
