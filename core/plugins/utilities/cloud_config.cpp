#include "core/plugins/utilities/operations.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/yaml/emitter.h"
#include "core/hosts/scripts/script_environment.h"

#include <QProcess>

namespace cyano::plugins::utilities {
namespace {

using engine::Call;

/// What a template sees as `ctx`.
Result<Value> contextOf(Call &call)
{
    const model::Instance &instance = instanceOf(call);
    const Result<Value> properties = call.nodeProperties(instance);
    const Result<Value> runtime = call.runtimeProperties(instance);
    if (!properties || !runtime)
        return properties ? runtime : properties;
    const QString &node = call.site().node.name;
    return Value(ValueMap{{"deployment", ValueMap{{"id", call.deployment().record.id}}},
                          {"node", ValueMap{{"id", node}, {"name", node}, {"properties", *properties}}},
                          {"instance", ValueMap{{"id", instance.id}, {"runtime_properties", *runtime}}}});
}

/// A file of the blueprint, through Jinja2.
Async<QString> render(Call &call, Value resource)
{
    const QString name = resource["resource_name"].string();
    const Value context = co_await contextOf(call);
    const Value request =
        ValueList{call.site().resourceFile(name), resource["template_variables"].with("ctx", context)};
    const QString program = scripts::findPython();
    if (program.isEmpty())
        co_return fail(Tr::tr("Rendering %1 needs Python 3, but python3 is not on the PATH.").arg(name));

    Wakeup changed;
    QProcess python;
    changed.wakeOn(&python, &QProcess::stateChanged);
    python.setWorkingDirectory("/");
    python.start(program, QStringList() << "-c" << (*SourceFile::read(":/runtime/render.py"))->text());
    python.write(toJson(request));
    python.closeWriteChannel();
    while (python.state() != QProcess::NotRunning)
        co_await changed.next();
    if (python.error() == QProcess::FailedToStart || python.exitCode() != 0) {
        const QString reason = QString::fromUtf8(python.readAllStandardError()).trimmed();
        co_return fail(
            Tr::tr("%1 cannot be rendered. %2").arg(name, reason.isEmpty() ? python.errorString() : reason));
    }
    co_return QString::fromUtf8(python.readAllStandardOutput());
}

/// Whether quoting or encoding has changed a secret so that the store would not know it for one.
bool disguisesSecret(const Call &call, const Value &value, const QString &text)
{
    const auto isDisguised = [&](const Value &part) { return disguisesSecret(call, part, text); };
    if (!value.isScalar())
        return std::ranges::any_of(value.list(), isDisguised)
               || std::ranges::any_of(value.map(), isDisguised, &Entry::value);
    return std::ranges::any_of(value.toPythonString().split(u'\n'), [&](const QString &line) {
        return call.mask(line) != line && !text.contains(line.trimmed());
    });
}

} // namespace

engine::Work updateCloudConfig(Call &call)
{
    Value config = co_await resourceConfig(call);
    ValueList files = config["write_files"].list();
    for (Value &file : files) {
        if (file["content"]["resource_type"].string() == u"file_resource") {
            const QString content = co_await render(call, file["content"]);
            file = file.with("content", content);
        }
    }
    if (!files.isEmpty())
        config = config.with("write_files", files);

    const Value properties = co_await call.nodeProperties(instanceOf(call));
    QString text = yaml::toYaml(config);
    if (properties["header"].isTruthy())
        text.prepend(properties["header"].toPythonString() + u'\n');
    if (properties["encode_base64"].isTruthy())
        text = QString::fromLatin1(text.toUtf8().toBase64());
    if (disguisesSecret(call, config, text))
        co_await call.conceal("cloud_config", text);
    const QString json = QString::fromUtf8(toJson(config));
    if (disguisesSecret(call, config, json))
        co_await call.conceal("json_config", json);
    co_await call.setRuntimeProperty(call.task().actorId(), "resource_config", config);
    co_await call.setRuntimeProperty(call.task().actorId(), "cloud_config", Value(text));
    co_await call.setRuntimeProperty(call.task().actorId(), "json_config", Value(json));
    co_return Value();
}

engine::Work deleteCloudConfig(Call &call)
{
    const QStringList names{"resource_config", "cloud_config", "json_config"};
    co_await removeRuntimeProperties(call, names);
    co_return Value();
}

} // namespace cyano::plugins::utilities
