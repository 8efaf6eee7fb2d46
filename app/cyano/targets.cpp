#include "app/cyano/targets.h"

#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::cli {

namespace {

QString cell(const Value &value)
{
    if (value.isNull())
        return "-";
    return printable(value.isString() ? value.string() : QString::fromUtf8(toJson(value)));
}

} // namespace

QString keptLocal(QString text)
{
    static const QRegularExpression quoted(
        "(cyano (?:executions|deployments|secrets|agents) [^'“”\n]*)(?=['“”])");
    return chosenManager() ? text : text.replace(quoted, "\\1" + targetOptions());
}

Session::Session() : m_target(makeChosenTarget())
{
    QObject::connect(m_target.get(), &targets::Target::progressed,
                     [shown = QString()](const QString &step, int percent) mutable {
                         constexpr int stride = 25;
                         const QString line =
                             percent < stride
                                 ? step
                                 : Tr::tr("%1: %2%").arg(step, QString::number(percent / stride * stride));
                         if (std::exchange(shown, line) != line)
                             printProgress(line);
                     });
}

Result<model::DeploymentView> Session::inspect(const QString &deploymentId, targets::Detail detail)
{
    return waitFor(deployments().inspect(deploymentId, detail));
}

targets::Manager &Session::manager()
{
    targets::Manager *manager = m_target->manager();
    if (!manager)
        qFatal("A command for managers was run without one.");
    return *manager;
}

QCommandLineOption deploymentOption()
{
    return {{"d", "deployment-id"}, Tr::tr("The deployment."), "ID"};
}

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Print the result as JSON.")};
}

std::function<Exit(const QCommandLineParser &)> needingDeployment(Exit (*run)(const QCommandLineParser &))
{
    return [run](const QCommandLineParser &arguments) {
        return arguments.isSet("d") ? run(arguments) : usageError(Tr::tr("Name the deployment with -d ID."));
    };
}

Exit printRecords(const QCommandLineParser &arguments, const ValueList &records, const QStringList &columns)
{
    if (arguments.isSet("json")) {
        printJson(records);
        return Exit::Success;
    }
    QList<QStringList> rows = {columns.join(u' ').toUpper().split(u' ')};
    for (const Value &record : records) {
        rows.emplace_back();
        for (const QString &column : columns)
            rows.last().append(cell(record[column]).section(u'\n', 0, 0));
    }
    printResult(formatTable(rows).chopped(1));
    return Exit::Success;
}

Exit printFields(const QCommandLineParser &arguments, const ValueMap &fields)
{
    QList<QStringList> rows;
    for (const Entry &field : fields)
        rows.append({printable(field.name) + u':', cell(field.value)});
    if (arguments.isSet("json"))
        printJson(fields);
    else if (!rows.isEmpty())
        printResult(formatTable(rows).chopped(1));
    return Exit::Success;
}

Value timestamp(qint64 milliseconds)
{
    if (milliseconds == 0)
        return {};
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC).toString(Qt::ISODateWithMs);
}

Value toValue(const model::Execution &execution)
{
    return ValueMap{{"id", execution.id},
                    {"workflow_id", execution.workflow},
                    {"status", model::statusName(execution.status)},
                    {"deployment_id", execution.deploymentId},
                    {"created_at", timestamp(execution.createdAt)},
                    {"ended_at", timestamp(execution.endedAt)},
                    {"finished_operations", execution.operationsDone},
                    {"total_operations", execution.operationsTotal},
                    {"parameters", execution.parameters},
                    {"error", textOrNull(execution.error)},
                    {"leftovers", Value::fromStrings(execution.leftovers)},
                    {"pid", execution.isActive() && execution.pid != 0 ? Value(execution.pid) : Value()}};
}

Value toValue(const model::Event &event)
{
    return ValueMap{{"timestamp", timestamp(event.time)},
                    {"level", model::levelName(event.level)},
                    {"event_type", event.type.name()},
                    {"execution_id", event.executionId},
                    {"node_instance_id", textOrNull(event.instanceId)},
                    {"operation", textOrNull(event.operation)},
                    {"message", event.message}};
}

QString printable(QString text, bool keepColours)
{
    static const QRegularExpression colours(R"(\e\[[0-9;]*m)");
    static const QRegularExpression controls(
        R"(\e\[[0-?]*[ -/]*[@-ln-~]|\e(?!\[[0-9;]*m)|[\x00-\x08\x0b-\x1a\x1c-\x1f\x7f-\x9f])");
    if (std::ranges::all_of(text, [](QChar character) { return character >= u' ' && character < u'\x7f'; }))
        return text;
    text.remove(controls);
    return keepColours ? text : text.remove(colours);
}

} // namespace cyano::cli
