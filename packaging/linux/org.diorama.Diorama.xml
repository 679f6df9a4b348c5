<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-diorama+yaml">
    <comment>Diorama project or replay</comment>
    <sub-class-of type="application/x-yaml"/>
    <sub-class-of type="application/yaml"/>
    <icon name="org.diorama.Diorama"/>
    <glob pattern="*.diorama.yaml" weight="60"/>
    <glob pattern="*.diorama.yml" weight="60"/>
  </mime-type>
</mime-info>
