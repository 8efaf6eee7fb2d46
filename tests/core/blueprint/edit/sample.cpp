#include "tests/core/blueprint/edit/sample.h"

#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/library/import_chain.h"

namespace cyano::test {

QString sampleBlueprint()
{
    return R"(tosca_definitions_version: cloudify_dsl_1_4

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-openstack-plugin

inputs:
  image:
    description: What the machines boot.
    default: debian

dsl_definitions:
  cloud: &cloud
    region_name: north

node_templates:

  # The front door.
  port:
    type: cloudify.nodes.openstack.Port
    properties:
      client_config: *cloud

  host:
    type: cloudify.nodes.openstack.Server
    properties:
      client_config: *cloud
      image: { get_input: image }  # not pinned
    relationships:
      - type: cloudify.relationships.openstack.server_connected_to_port
        target: port

  spare:
    type: cloudify.nodes.Compute

  web:
    type: cloudify.nodes.WebServer
    properties:
      port: { get_property: [host, flavor] }
    relationships:
      - type: cloudify.relationships.contained_in
        target: "host"

groups:
  tier:
    members: [host]

outputs:
  address:
    value: { get_attribute: [host, ip] }
)";
}

dsl::BlueprintPtr compileText(const QString &text, const QString &path)
{
    library::ImportChain imports({.offline = true});
    static yaml::DocumentCache cache;
    return dsl::compile(SourceFile::fromText(path, text), imports, {.cache = &cache});
}

} // namespace cyano::test
