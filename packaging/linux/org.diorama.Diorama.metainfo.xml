<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.diorama.Diorama</id>
  <name>Diorama</name>
  <summary>Paint levels, rig characters and play them at once</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Diorama is an editor for 2D games. You paint tile maps, rig jointed characters, draw spawn areas and place agents,
      and then play in the same viewport. Every run is recorded as a replay.
    </p>
    <p>It reads files of Tiled, LDtk and DragonBones, and exports to Tiled, to DragonBones and as a game of its own.</p>
  </description>
  <launchable type="desktop-id">org.diorama.Diorama.desktop</launchable>
  <provides>
    <binary>diorama</binary>
    <mediatype>application/x-diorama+yaml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
