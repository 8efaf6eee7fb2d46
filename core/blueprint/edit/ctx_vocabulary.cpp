#include "core/blueprint/edit/ctx_vocabulary.h"

#include "core/base/tr.h"

namespace cyano::edit {

namespace {

struct CtxWord
{
    enum class Only { No, Shell, Python };

    QString name;
    QString description;
    /// If it is a call.
    QString arguments;
    Only only = Only::No;
};

QList<CtxWord> partyWords()
{
    return {{"node", Tr::tr("The node template, with the properties that the blueprint gives it.")},
            {"instance", Tr::tr("The node's instance, with its runtime properties.")}};
}

QList<CtxWord> topWords()
{
    using enum CtxWord::Only;
    return partyWords()
           + QList<CtxWord>{
               {"source", Tr::tr("The node that has this relationship.")},
               {"target", Tr::tr("The node that this relationship leads to.")},
               {"logger", Tr::tr("Writes to the deployment's log.")},
               {"operation", Tr::tr("The operation that runs this script.")},
               {"deployment"},
               {"blueprint"},
               {"download_resource", Tr::tr("Copies a file of the blueprint, and gives the copy's path."),
                "path, target"},
               {"download_resource_and_render",
                Tr::tr("Copies a file of the blueprint through Jinja2, and gives the copy's path."),
                "path, target"},
               {"download_directory", Tr::tr("Copies a folder of the blueprint, and gives the copy's path."),
                "path, target"},
               {"get_resource", Tr::tr("Gives the content of a file of the blueprint."), "path"},
               {"get_resource_and_render",
                Tr::tr("Gives the content of a file of the blueprint, rendered by Jinja2."), "path"},
               {"returns", Tr::tr("Sets the operation's result."), "value"},
               {"retry_operation", Tr::tr("Asks for another attempt."), "message, seconds"},
               {"abort_operation", Tr::tr("Fails the operation, with no further attempt."), "message"},
               {"send_event", Tr::tr("Writes to the deployment's log."), "message"},
               {"reboot", Tr::tr("Reboots the host once the script has ended."), "command"},
               {"agent"},
               {"plugin"},
               {"capabilities", {}, {}, Shell},
               {"workflow_id"},
               {"workflow_parameters"},
               {"execution_id"},
               {"tenant_name"},
               {"type", Tr::tr("Is node-instance, or relationship-instance in a relationship's operation.")},
               {"resume", Tr::tr("Whether this operation had begun before its execution was resumed.")},
               {"timeout"},
               {"timeout_recoverable"}};
}

QList<CtxWord> instanceWords()
{
    using enum CtxWord::Only;
    return {{"runtime_properties", Tr::tr("The values that operations store on this instance.")},
            {"id"},
            {"host_ip", Tr::tr("The address of the host that this instance is on.")},
            {"index", Tr::tr("The number of this instance among those of its node.")},
            {"relationships"},
            {"scaling_groups"},
            {"drift"},
            {"update", Tr::tr("Stores the changed runtime properties now."), "on_conflict", Python},
            {"refresh", Tr::tr("Reads the runtime properties again."), "force", Python}};
}

QList<CtxWord> wordsAfter(QString path)
{
    if (path.isEmpty())
        return topWords();
    // Each end of a relationship is like the node's own.
    const QString link = "instance.relationships.*";
    for (const QString &end : {QString("source"), QString("target"), QString(link + ".target")}) {
        if (path == end)
            return partyWords();
        if (path.startsWith(end + u'.'))
            path = path.mid(end.size() + 1);
    }
    if (path == u"instance")
        return instanceWords();
    if (path == u"node") {
        return {{"properties", Tr::tr("The node's properties, which a script cannot change.")},
                {"id"},
                {"name"},
                {"type"},
                {"type_hierarchy"},
                {"number_of_instances"}};
    }
    if (path == link)
        return {{"target"}, {"type"}, {"type_hierarchy"}};
    if (path == u"logger")
        return {{"info", {}, "message"},
                {"debug", {}, "message"},
                {"warning", {}, "message"},
                {"error", {}, "message"}};
    if (path == u"operation") {
        return {{"name"},
                {"retry_number"},
                {"max_retries"},
                {"relationship"},
                {"retry", Tr::tr("Asks for another attempt."), "message, seconds"}};
    }
    if (path == u"deployment")
        return {{"id"}, {"display_name"}, {"creator"}};
    if (path == u"blueprint")
        return {{"id"}};
    if (path == u"plugin")
        return {{"workdir"}, {"name"}, {"package_name"}, {"package_version"}, {"properties"}};
    if (path == u"agent")
        return {{"init_script"}};
    if (path == u"capabilities")
        return {{"get_all", {}, {}, CtxWord::Only::Shell}};
    return {};
}

} // namespace

Terms ctxTerms(const QStringList &steps, bool isPython)
{
    Terms terms;
    for (const CtxWord &word : wordsAfter(steps.join(u'.'))) {
        if (word.only == (isPython ? CtxWord::Only::Shell : CtxWord::Only::Python))
            continue;
        const QString detail = word.arguments.isEmpty() ? QString()
                               : isPython               ? QString(u'(' + word.arguments + u')')
                                                        : word.arguments.toUpper().remove(u',');
        terms.append({word.name, detail, word.description});
    }
    return terms;
}

} // namespace cyano::edit
