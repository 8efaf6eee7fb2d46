#include "core/plugins/terraform/checks.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/hosts/listener/listener_address.h"
#include "core/plugins/terraform/binding.h"
#include "core/plugins/terraform/formats/flow.h"
#include "core/plugins/terraform/formats/slipstream.h"
#include "core/plugins/terraform/formats/state.h"
#include "core/plugins/terraform/operations.h"
#include "core/plugins/terraform/source.h"
#include "core/plugins/terraform/tokens.h"
#include "core/plugins/terraform/variables.h"

#include <QDir>
#include <QTemporaryDir>
#include <QUrl>

namespace cyano::plugins::tf {

namespace {

class Checker
{
public:
    explicit Checker(const engine::Survey &survey) : m_survey(survey) {}

    Diagnostics findings;

    void check(const model::Task &task, const engine::Site &site, Verb verb)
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
        const Value source = Value(task.inputs)["source"];
        if (!QUrl(QString((source.isMap() ? source["location"] : source).string()).remove("git::"))
                 .password()
                 .isEmpty()
            || source["password"].isString()) {
            add(Severity::Error, "terraform-source",
                Tr::tr("The parameter source holds a password, and parameters are stored as they are given."),
                Tr::tr(
                    "Keep it as a secret, and give {location: URL, username: NAME, password: {get_secret: SECRET}}."));
        }
        // What cannot be evaluated yet is checked when its turn comes.
        // An update takes all from the new revision, and nothing from the operation's inputs.
        const bool isUpdate = task.operation.endsWith(u"lifecycle.update") && task.inputs.isEmpty();
        const Result<Value> inputs =
            m_survey.evaluator.evaluate(isUpdate ? Value() : site.inputs, engine::Scope::of(task));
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
            // Healing restores what was applied, and a plan or an import makes nothing.
            const bool isHealing = task.operation.endsWith(u".heal");
            const bool makes = !isHealing && (verb == Verb::Apply || verb == Verb::Reload);
            for (const QString &refusal : settings->refusals(m_node->name))
                add(makes ? Severity::Error : Severity::Warning, "terraform-tool", refusal);
            if (makes && settings->config["store_output_secrets"].isTruthy())
                checkKeyring();
            // Once there are tokens, they hold the address.
            m_choosesAddress = makes && !topology.find(task.actorId())->notes.contains(tokensNote);
            if (!isHealing)
                checkSource(*settings, site.revision, verb != Verb::Apply && !isUpdate);
        }
    }

    /// Two that start at once would both find it empty.
    void checkBackendIsOwn(const model::Task &task, const engine::Site &site)
    {
        m_node = &site.node;
        const Result<Settings> settings =
            Settings::read(m_survey.deployment, m_survey.evaluator, task.actorId());
        const Value config = settings ? settings->config : Value();
        const Value &backend = config["backend"];
        const QByteArray place =
            toJson(ValueList{backend, config["environment_variables"], config["flags_override"]});
        const bool isShareable = backend["name"].string() == u"local"
                                     ? QDir::isAbsolutePath(backend["options"]["path"].string())
                                     : backend["name"].isTruthy();
        // What an attribute gives is not known yet.
        const bool isKnown =
            !toJson(site.node.properties["resource_config"]["backend"]).contains("get_attribute")
            && !place.contains("null");
        if (!isShareable || !isKnown)
            return;
        if (const QString other = m_backends.value(place); !other.isEmpty() && other != task.actorId())
            add(Severity::Error, "terraform-backend",
                Tr::tr("'%1' and '%2' would keep their states in the same place.").arg(other, task.actorId()),
                Tr::tr("Give each instance of a module a backend of its own."));
        m_backends.insert(place, task.actorId());
    }

private:
    void add(Severity severity, const char *code, const QString &summary, const QString &detail = {})
    {
        findings.append({severity, QString::fromLatin1(code), m_node->nameRange, summary, detail});
    }

    void checkKeyring()
    {
        if (const Result<> writable = runToEnd(m_survey.secrets.checkWritable()); !writable) {
            add(Severity::Error, "terraform-tool",
                Tr::tr(
                    "The store_output_secrets of '%1' needs a keyring, but that is missing or locked (%2).")
                    .arg(m_node->name, writable.error()),
                Tr::tr("Start and unlock one, such as gnome-keyring or KWallet."));
        }
    }

    void checkSource(const Settings &settings, const model::Revision &revision, bool isFresh)
    {
        const Source source = Source::of(settings, revision, isFresh);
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

        if (const auto values = variableFiles(settings, *module, {}); !values)
            add(Severity::Error, "terraform-source", values.error());

        const terraform::Slipstream slipstream = terraform::findSlipstream(module->configuration);
        for (Diagnostic problem : module->configuration.problems + slipstream.problems) {
            if (const SourceFilePtr file = problem.range.file; file && file->path().endsWith(variablesFile))
                problem.range = m_node->nameRange;
            else if (file)
                problem.range.file = SourceFile::fromText(
                    source.titleOf(QDir(module->top).relativeFilePath(file->path())), file->text());
            findings.append(problem);
        }
        bool isForCloud = false;
        for (const terraform::Carrier &carrier : slipstream.carriers) {
            if (carrier.installs() && carrier.users.isEmpty()) {
                add(Severity::Warning, "terraform-placeholder",
                    Tr::tr(
                        "%1 of '%2' holds the agent's install placeholder, but no resource of its module uses it.")
                        .arg(carrier.name, m_node->name),
                    Tr::tr("No machine will get an agent from it. Use it in a machine's user data."));
            }
            for (const QString &user : carrier.users) {
                // Only the plan tells what a downloaded module makes.
                isForCloud |= carrier.installs() && !user.endsWith(u'.')
                              && terraform::isElsewhere(terraform::typeOf(user));
                if (terraform::typeOf(user) == u"azurerm_windows_virtual_machine")
                    add(Severity::Warning, "terraform-placeholder",
                        Tr::tr(
                            "%1 of '%2' is given the agent's install placeholder, but Windows does not run its custom data.")
                            .arg(user, m_node->name),
                        Tr::tr(
                            "Move the placeholders to a run command or a script extension for that machine."));
            }
        }
        if (!slipstream.carriers.isEmpty())
            checkAddress(isForCloud && m_choosesAddress ? Severity::Error : Severity::Warning);
    }

    void checkAddress(Severity ofLoopback)
    {
        agents::Registry registry;
        const auto setting = agents::readListenerSetting(registry);
        const QString advice = adviceOnAddress();
        const QString problem = setting ? agents::whyUnusable(setting->text) : setting.error();
        if (!problem.isEmpty())
            add(Severity::Error, "agent-address", problem, advice);
        else if (agents::isLoopbackOnly(setting->text))
            add(ofLoopback, "agent-address",
                Tr::tr("The machines of '%1' are to dial back to loopback, which no other machine can reach.")
                    .arg(m_node->name),
                advice);
    }

    const engine::Survey &m_survey;
    const dsl::Node *m_node = nullptr;
    bool m_choosesAddress = false;
    /// The instance that uses each.
    QHash<QByteArray, QString> m_backends;
};

} // namespace

Diagnostics checkModules(const engine::Survey &survey)
{
    Checker checker(survey);
    QSet<const dsl::Operation *> checked;
    for (const model::Task &task : survey.tasks) {
        const engine::Site site = engine::Site::of(survey.deployment, task);
        const Verb verb = verbOf(site).value_or(Verb::Nothing);
        if (verb != Verb::Nothing && verb != Verb::Unbind && !checked.contains(&site.operation))
            checker.check(task, site, verb);
        if (verb == Verb::Apply)
            checker.checkBackendIsOwn(task, site);
        checked.insert(&site.operation);
    }
    return checker.findings;
}

} // namespace cyano::plugins::tf
