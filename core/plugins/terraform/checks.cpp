#include "core/plugins/terraform/checks.h"

#include "core/agents/listener_address.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/binding.h"
#include "core/plugins/terraform/operations.h"
#include "core/plugins/terraform/source.h"
#include "core/plugins/terraform/workspace.h"
#include "core/terraform/slipstream.h"
#include "core/terraform/state.h"

#include <QDir>
#include <QTemporaryDir>

namespace cyano::plugins::tf {

namespace {

class Checker
{
public:
    explicit Checker(const engine::Survey &survey) : m_survey(survey) {}

    Diagnostics findings;

    void check(const workflow::Task &task, const engine::Site &site, Verb verb)
    {
        m_node = &site.node;
        const workflow::Topology &topology = m_survey.deployment.topology;
        if (verb == Verb::Tool)
            return add(Severity::Error, "terraform-tool", notRun(task.operation));
        if (verb == Verb::Bind) {
            if (const auto module = moduleOf(topology, *topology.find(task.actorId())); !module)
                add(Severity::Error, "terraform-binding", module.error());
            return;
        }
        // What cannot be evaluated yet is checked when its turn comes.
        const Result<Value> inputs = m_survey.evaluator.evaluate(site.inputs, engine::Scope::of(task));
        const Result<Settings> settings =
            inputs ? Settings::read(m_survey.deployment, m_survey.evaluator, task, *inputs)
                   : inputs.failure();
        if (!settings)
            return;
        if (const Result<QString> program = settings->program(); !program)
            add(Severity::Error, "terraform-program", program.error());
        if (verb == Verb::Install && settings->config["plugins"].isTruthy()) {
            add(Severity::Warning, "terraform-tool",
                Tr::tr("The plugins of '%1' are not downloaded.").arg(m_node->name),
                Tr::tr("Terraform gets each provider from its registry or mirror, or from plugins_dir."));
        }
        if (verb == Verb::Apply || verb == Verb::Reload || verb == Verb::Plan || verb == Verb::Import) {
            checkOptions(*settings);
            if (!task.operation.endsWith(u".heal"))
                checkSource(*settings, verb != Verb::Apply);
        }
    }

private:
    void add(Severity severity, const char *code, const QString &summary, const QString &detail = {})
    {
        findings.append({severity, QString::fromLatin1(code), m_node->nameRange, summary, detail});
    }

    void checkOptions(const Settings &settings)
    {
        for (const char *each : {"tflint", "tfsec", "terratag", "infracost", "opa"}) {
            if (const QString tool = QString::fromLatin1(each);
                settings.properties[tool + "_config"]["enable"].toBool()) {
                add(Severity::Warning, "terraform-tool",
                    Tr::tr("'%1' enables %2, which this machine does not run.").arg(m_node->name, tool),
                    Tr::tr("The module is applied without it."));
            }
        }
        if (const QStringList flags = settings.unusedFlags(); !flags.isEmpty())
            add(Severity::Warning, "terraform-tool",
                Tr::tr("These flags of '%1' are given to no command: %2.")
                    .arg(m_node->name, flags.join(u", ")));
    }

    void checkSource(const Settings &settings, bool isFresh)
    {
        const Source source = Source::of(settings, m_survey.deployment, isFresh);
        if (source.kind != Source::Kind::Local || settings.location().isEmpty()
            || (QDir::isAbsolutePath(settings.location()) && !QFileInfo::exists(source.location)
                && !m_node->relationships.isEmpty()))
            return; // An earlier node may yet make it.
        const QTemporaryDir scratch;
        const Result<QString> folder = source.open(scratch.filePath("source"));
        const Result<RootModule> module = folder ? RootModule::read(*folder, settings) : folder.failure();
        if (!module)
            return add(Severity::Error, "terraform-source",
                       Tr::tr("The module's source %1 cannot be used.").arg(source.title), module.error());

        const terraform::Slipstream slipstream = terraform::findSlipstream(module->configuration);
        for (Diagnostic problem : module->configuration.problems + slipstream.problems) {
            if (const SourceFilePtr file = problem.range.file; file && file->path().endsWith(variablesFile))
                problem.range = m_node->nameRange;
            else if (file)
                problem.range.file = SourceFile::fromText(
                    source.title + u'/' + QDir(module->top).relativeFilePath(file->path()), file->text());
            findings.append(problem);
        }
        for (const terraform::Carrier &carrier : slipstream.carriers) {
            if (carrier.installs() && carrier.users.isEmpty()) {
                add(Severity::Warning, "terraform-placeholder",
                    Tr::tr("%1 of '%2' holds the slipstream, but no resource of its module uses it.")
                        .arg(carrier.name, m_node->name),
                    Tr::tr("No machine can enrol with it."));
            }
            for (const QString &user : carrier.users) {
                if (terraform::typeOf(user) == u"azurerm_windows_virtual_machine")
                    add(Severity::Warning, "terraform-placeholder",
                        Tr::tr(
                            "%1 of '%2' is given the slipstream, but Windows does not run its custom data.")
                            .arg(user, m_node->name),
                        Tr::tr(
                            "Move the placeholders to a run command or a script extension for that machine."));
            }
        }
        if (!slipstream.carriers.isEmpty())
            checkAddress();
    }

    void checkAddress()
    {
        agents::Registry registry;
        const auto setting = agents::readListenerSetting(registry);
        const QString advice = Tr::tr(
            "Set CYANO_AGENT_ADDRESS, or run 'cyano agents address', with a HOST:PORT at which they reach this machine.");
        const auto address = setting ? agents::ListenerAddress::parse(setting->address) : setting.failure();
        if (!address && !(setting && setting->address.isEmpty()))
            add(Severity::Error, "agent-address", address.error(), advice);
        else if (!address || address->isLoopback())
            add(Severity::Warning, "agent-address",
                Tr::tr("The machines of '%1' are to dial back to loopback, which no other machine can reach.")
                    .arg(m_node->name),
                advice);
    }

    const engine::Survey &m_survey;
    const dsl::Node *m_node = nullptr;
};

} // namespace

Diagnostics checkModules(const engine::Survey &survey)
{
    Checker checker(survey);
    QSet<const dsl::Operation *> checked;
    for (const workflow::Task &task : survey.tasks) {
        const engine::Site site = engine::Site::of(survey.deployment, task);
        const Verb verb = verbOf(site).value_or(Verb::Nothing);
        if (verb != Verb::Nothing && verb != Verb::Unbind && !checked.contains(&site.operation))
            checker.check(task, site, verb);
        checked.insert(&site.operation);
    }
    return checker.findings;
}

} // namespace cyano::plugins::tf
