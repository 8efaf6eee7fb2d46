#pragma once

#include "core/base/json.h"
#include "tests/cli/deployments/project.h"

namespace cyano::test {

/// A Component whose blueprint is `FILE.yaml`, beside its parent's. `more` continues the node's mapping.
inline QByteArray component(const QByteArray &node, const QByteArray &file, const QByteArray &deployment = {},
                            const QByteArray &more = {})
{
    return "\n  " + node + ": {type: cloudify.nodes.Component, properties: {resource_config: {"
           + "blueprint: {blueprint_archive: ., main_file_name: " + file + ".yaml}, deployment: {"
           + deployment + "}}}" + (more.isEmpty() ? more : QByteArray(", " + more)) + '}';
}

inline QByteArray sharedResource(const QByteArray &node, const QByteArray &id)
{
    return "\n  " + node
           + ": {type: cloudify.nodes.SharedResource, properties: {resource_config: {deployment: {id: " + id
           + "}}}}";
}

/// A project with more blueprints than one. `leaf.yaml` has the Part `db`, whose setting is its input `size`
/// and its capability `size`.
class Family : public Project
{
public:
    explicit Family(const QByteArray &yaml)
        : Project({}), m_preamble(readFile(path("blueprint.yaml")).trimmed())
    {
        add("blueprint", yaml);
        add("leaf", R"(
  db: {type: Part, properties: {setting: {get_input: size}}}
inputs: {size: {default: small}}
capabilities: {size: {value: {get_attribute: [db, setting]}}})");
    }

    void add(const QString &name, const QByteArray &yaml) const
    {
        write(name + ".yaml", m_preamble + yaml + '\n');
    }
    void change(const QString &name, const QByteArray &old, const QByteArray &next) const
    {
        write(name + ".yaml", readFile(path(name + ".yaml")).replace(old, next));
    }

    /// Sorted.
    QStringList deployments() const
    {
        const Value all = query({"deployments", "list"});
        QStringList ids;
        for (const Value &deployment : all.list())
            ids.append(deployment["id"].string());
        ids.sort();
        return ids;
    }
    /// `WORKFLOW STATUS`, oldest first.
    QStringList runsOf(const QString &id) const
    {
        const Value all = query({"executions", "list", "-d", id});
        QStringList runs;
        for (const Value &run : all.list())
            runs.append(run["workflow_id"].string() + u' ' + run["status"].string());
        return runs;
    }
    Value outputs() const { return query({"deployments", "outputs", "demo"}); }
    Ran resume(const QStringList &more = {}) const
    {
        return run(QStringList{"executions", "resume", lastExecution()["id"].string()} + more);
    }
    Ran update(const QStringList &more = {}) const { return run(updating + more); }
    Value preview() const { return query(updating + QStringList("--preview")); }

    inline static const QStringList updating = {"deployments", "update", "demo"};

private:
    QByteArray m_preamble;
};

inline const QStringList dbUp = {"db create", "db configure", "db start"};
inline const QStringList dbDown = {"db stop", "db delete"};

} // namespace cyano::test
