#include "core/plugins/terraform/formats/remote_plan.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cyano::terraform {

namespace {

using Pattern = QRegularExpression;

Value changeOf(const QString &address, const QString &action, const QString &details)
{
    const Value some = ValueMap();
    const QStringList actions = action == u"replace" ? QStringList{"delete", "create"} : QStringList{action};
    const Value change = ValueMap{{"actions", Value::fromStrings(actions)},
                                  {"before", action == u"create" ? Value() : some},
                                  {"after", action == u"delete" || action == u"forget" ? Value() : some}};
    return ValueMap{{"address", address},
                    {"mode", "managed"},
                    {"name", address},
                    {"change", change},
                    {"details", details}};
}

QString actionIn(const QString &heading)
{
    static const QList<std::pair<QString, QString>> actions = {
        {"replaced", "replace"},   {"be created", "create"}, {"be updated", "update"},
        {"be removed", "forget"},  {"no longer", "forget"},  {"be destroyed", "delete"},
        {"be imported", "import"}, {"has moved", "move"}};
    const auto found =
        std::ranges::find_if(actions, [&](const auto &action) { return heading.contains(action.first); });
    return found == actions.end() ? QString() : found->second;
}

ValueList changesInText(const QString &log)
{
    static const Pattern block(
        R"re(^  # ((?:[^\s"]|"(?:\\.|[^"\\])*")+) (.*)\n((?:  # \(.*\n)*(?:.+\n|\n)*?    \}$))re",
        Pattern::MultilineOption);
    const qsizetype start = log.indexOf(u" the following actions:");
    ValueList changes;
    for (const QRegularExpressionMatch &match : block.globalMatch(start < 0 ? QString() : log.mid(start))) {
        if (const QString action = actionIn(match.captured(2)); !action.isEmpty())
            changes.append(changeOf(match.captured(1), action, match.captured(3)));
    }
    return changes;
}

} // namespace

QString plainText(const QByteArray &output)
{
    static const Pattern decoration(QStringLiteral("\\x1b\\[[0-9;]*m|\\r"));
    static const Pattern frame(QStringLiteral("^[│╷╵] ?"), Pattern::MultilineOption);
    return QString::fromUtf8(output).remove(decoration).remove(frame);
}

Result<Value> planFromLog(const QString &log)
{
    static const Pattern summary(R"(^(No changes\.|Plan: \d|Changes to Outputs:|.*refresh-only plan))",
                                 Pattern::MultilineOption);
    static const Pattern output(R"(^  [-+~] ([\w-]+) +=)", Pattern::MultilineOption);
    const Value unknown = ValueMap{{"after_unknown", true}};
    bool isComplete = log.contains(summary);
    ValueList changes = changesInText(log);
    ValueMap outputs;
    for (const QRegularExpressionMatch &match : output.globalMatch(log.section("Changes to Outputs:", 1)))
        outputs.insert({match.captured(1), unknown});

    // A workspace with structured run output logs JSON.
    for (const QString &line : log.split(u'\n')) {
        const Result<Value> parsed = line.startsWith(u'{') ? fromJson(line.toUtf8()) : Value();
        const Value message = parsed ? *parsed : Value();
        const QString &type = message["type"].string();
        const QString &action = message["change"]["action"].string();
        isComplete = isComplete || type == u"change_summary";
        if (type == u"planned_change" && action != u"noop")
            changes.append(changeOf(message["change"]["resource"]["addr"].string(),
                                    action == u"remove" ? QString("forget") : action, {}));
        for (const Entry &each : message["outputs"].map()) {
            if (each.value["action"].string() != u"noop")
                outputs.insert({each.name, unknown});
        }
    }
    static const Pattern work(R"(^Plan: .*[1-9])", Pattern::MultilineOption);
    if (!isComplete || (changes.isEmpty() && log.contains(work)))
        return fail(Tr::tr("The server's plan cannot be read, so nothing was applied.") + u'\n' + log);
    return Value(ValueMap{{"resource_changes", changes}, {"output_changes", outputs}});
}

} // namespace cyano::terraform
