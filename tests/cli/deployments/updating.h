#pragma once

#include "tests/cli/deployments/project.h"

namespace cyano::test {

inline const QStringList updateWords = {"deployments", "update", "demo"};

inline void replaceIn(const Project &project, const QByteArray &from, const QByteArray &to,
                      const QString &file = "blueprint.yaml")
{
    QByteArray text = readFile(project.path(file));
    QVERIFY2(text.contains(from), from.constData());
    project.write(file, text.replace(from, to));
}

/// What a preview lists for instances, by node.
inline Value previewedChanges(const Project &project, const QStringList &more = {})
{
    const Ran ran = project.run(updateWords + more + QStringList{"--preview", "--json"});
    if (ran.status != 0)
        return ValueMap{{"failure", ValueMap{{"action", ran.err}}}};
    Value changes = ValueMap();
    const Value preview = yamlValue(ran.out);
    for (const Value &change : preview["changes"].list()) {
        if (change["target_node_id"].isNull())
            changes = changes.with(change["node_id"].string(), change);
    }
    return changes;
}

/// Such as `add db, update app`, in the order of the nodes' names.
inline QString actionsIn(const Value &changes)
{
    QStringList actions = changes.map().names();
    actions.sort();
    for (QString &node : actions)
        node = changes[node]["action"].string() + u' ' + node;
    return actions.join(u", ");
}

} // namespace cyano::test
