<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cyanotype.Cyanotype</id>
  <name>Cyanotype</name>
  <summary>Design, deploy and debug Cloudify blueprints</summary>
  <summary xml:lang="de">Cloudify-Blueprints entwerfen, bereitstellen und debuggen</summary>
  <summary xml:lang="zh_CN">设计、部署和调试 Cloudify 蓝图</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Drag nodes and relationships on a canvas that edits your own YAML without losing a comment, and see each
      mistake explained as you type. It needs no server.
    </p>
    <p>
      Deploy to OpenStack, CloudStack, Terraform modules or any host with SSH, from this machine or through a
      Cloudify Manager. Run Cloudify's Python plugins, custom workflows and Components with no manager.
      Watch logs, runtime properties and agents live, and stop at breakpoints.
    </p>
  </description>
  <launchable type="desktop-id">org.cyanotype.Cyanotype.desktop</launchable>
  <provides>
    <binary>cyanotype</binary>
    <binary>cyano</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
