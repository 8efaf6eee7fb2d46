#include "tests/e2e/screenshots/camera.h"
#include "tests/e2e/session/console_user.h"
#include "tests/fixtures/ssh_server.h"
#include "tests/support/files.h"
#include "tests/ui/support/canvas_points.h"

namespace cyano::test {

namespace {

const QString blueprint = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
node_templates:
  web_host:
    type: cloudify.nodes.Compute
    properties:
      ip: 127.0.0.1
      agent_config: {user: tester, port: %1, key: %2, process_management: {name: detach}}
    capabilities: {scalable: {properties: {default_instances: 2}}}
  shop:
    type: cloudify.nodes.ApplicationModule
    interfaces: {cloudify.interfaces.lifecycle: {create: unpack.sh}}
    relationships: [{type: cloudify.relationships.contained_in, target: web_host}]
  db_host:
    type: cloudify.nodes.Compute
    properties:
      ip: 127.0.0.1
      agent_config: {user: tester, port: %1, key: %3, process_management: {name: detach}}
  balancer:
    type: cloudify.nodes.LoadBalancer
    relationships: [{type: cloudify.relationships.connected_to, target: shop}]
)";

} // namespace

void shootFleet(const Camera &camera, const FreshUser &home)
{
    const SshServer server;
    SshServer::makeKey(home.path("stray-key"));
    writeFile(home.path("shop/unpack.sh"), "#!/bin/sh\necho Unpacking\nsleep 600\n");
    const QString path = writeFile(
        home.path("shop/blueprint.yaml"),
        blueprint.arg(QString::number(server.port()), server.keyPath(), home.path("stray-key")).toUtf8());
    camera.setDark(false);
    const ConsoleUser user({path}, camera.size);
    require(user.deploy() && user.clickTab("Agents") && user.nodeShows("shop", "Creating") && eventually([&] {
                return statusOn(user.canvas(), "db_host").noteRole == ui::Role::Warning;
            }) && user.clickNode("db_host"),
            "see the agents");
    camera.shoot(user.window(), "agents");
    require(clickButton(user.window(), "Kill") && user.waitForRun(1), "end the run");
}

} // namespace cyano::test
