#pragma once

#include "tests/e2e/session/session.h"
#include "tests/support/files.h"

#include <QTabBar>

namespace cyano::test {

/// Writes a blueprint with an include and a script into a folder, and gives the path of its main file.
inline QString writeProject(const QString &folder)
{
    writeFile(folder + "/includes/site.yaml", "tosca_definitions_version: cloudify_dsl_1_4\n"
                                              "node_templates:\n"
                                              "  site:\n"
                                              "    type: shop.Site\n"
                                              "    properties: { port: { get_input: listen_port } }\n");
    writeFile(folder + "/scripts/warm_cache.sh", "#!/bin/sh\n");
    return writeFile(folder + "/blueprint.yaml", "tosca_definitions_version: cloudify_dsl_1_4\n"
                                                 "imports: [cloudify/types/types.yaml, includes/site.yaml]\n"
                                                 "inputs:\n"
                                                 "  listen_port: { type: integer, default: 80 }\n"
                                                 "node_types:\n"
                                                 "  shop.Site:\n"
                                                 "    derived_from: cloudify.nodes.Root\n"
                                                 "    properties: { port: { type: integer } }\n"
                                                 "outputs:\n"
                                                 "  shop_url: { value: here }\n"
                                                 "capabilities:\n"
                                                 "  endpoint: { value: there }\n"
                                                 "node_templates:\n"
                                                 "  store: { type: cloudify.nodes.Root }\n"
                                                 "  cache: { type: cloudify.nodes.Root }\n");
}

/// Clicks the visible tab with this title.
inline bool clickTabOf(const QWidget *window, const QString &title)
{
    for (QTabBar *bar : window->findChildren<QTabBar *>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isVisible() && bar->tabText(tab) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                return true;
            }
        }
    }
    return false;
}

} // namespace cyano::test
