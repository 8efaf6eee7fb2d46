#include "tests/e2e/session/shop.h"

#include "tests/support/files.h"

namespace cyano::test {

namespace {

const QByteArray blueprint = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]

node_types:
  shop.Network:
    derived_from: cloudify.nodes.Network
    properties:
      use_external_resource: { default: false }

relationships:
  shop.uses_database:
    derived_from: cloudify.relationships.connected_to
    target_interfaces:
      cloudify.interfaces.relationship_lifecycle:
        preconfigure: step.py

node_templates:
  network:
    type: shop.Network
    properties: { use_external_resource: true }

  db_host:
    type: cloudify.nodes.Compute
    properties: &local { ip: 127.0.0.1, agent_config: { install_method: none } }
    relationships:
      - { type: cloudify.relationships.depends_on, target: network }

  orders:
    type: cloudify.nodes.DBMS
    interfaces:
      cloudify.interfaces.lifecycle:
        create: step.py
        configure: { implementation: step.py, max_retries: 2, retry_interval: 2 }
      maintenance:
        back_up: { implementation: step.py, inputs: { label: nightly } }
    relationships:
      - { type: cloudify.relationships.contained_in, target: db_host }

  web_host:
    type: cloudify.nodes.Compute
    properties: *local
    capabilities: { scalable: { properties: { default_instances: 2 } } }
    relationships:
      - { type: cloudify.relationships.depends_on, target: network }

  shop:
    type: cloudify.nodes.ApplicationModule
    interfaces:
      cloudify.interfaces.lifecycle:
        create: step.py
    relationships:
      - { type: cloudify.relationships.contained_in, target: web_host }
      - type: shop.uses_database
        target: orders
        source_interfaces:
          cloudify.interfaces.relationship_lifecycle:
            establish:
              implementation: step.py
              inputs:
                port: { get_attribute: [TARGET, port] }

  balancer:
    type: cloudify.nodes.LoadBalancer
    interfaces:
      cloudify.interfaces.lifecycle:
        start: step.py
    relationships:
      - { type: cloudify.relationships.connected_to, target: shop }

outputs:
  url:
    value: { get_attribute: [balancer, url] }
)";

const QByteArray script = R"py(import time
from pathlib import Path

from cloudify import ctx
from cloudify.state import ctx_parameters as inputs

own = ctx if ctx.type == "node-instance" else ctx.source
step = own.node.id + "-" + ctx.operation.name.split(".")[-1]
folder = Path(r"FOLDER")
ctx.logger.info({
    "orders-create": "Initialising the cluster in /data/orders",
    "orders-configure": "Loading the schema",
    "orders-back_up": "Backing up as %s" % inputs.get("label"),
    "shop-create": "Unpacked release \033[32m2.4.1\033[0m",
    "shop-preconfigure": "Granted access to the shop",
    "shop-establish": "Connecting to port %s" % inputs.get("port"),
    "balancer-start": "Balancing two shops",
}[step])
while (folder / ("hold-" + step)).exists():
    time.sleep(0.05)
if (folder / ("fail-" + step)).exists():
    ctx.abort_operation("The disk is full") if step != "orders-configure" else ctx.retry_operation("The schema is locked", 2)
own.instance.runtime_properties.update({
    "orders-create": {"data": "/data/orders"},
    "orders-configure": {"port": 5432, "schema": {"version": 14, "tables": ["orders", "items"]}},
    "shop-create": {"release": "2.4.1"},
    "balancer-start": {"url": "http://localhost:8080/"},
}.get(step, {}))
)py";

} // namespace

QString writeShop(const QString &folder)
{
    writeFile(folder + "/step.py", QByteArray(script).replace("FOLDER", folder.toUtf8()));
    return writeFile(folder + "/blueprint.yaml", blueprint);
}

} // namespace cyano::test
