#pragma once

#include "app/cyano/command.h"
#include "core/targets/manager.h"
#include "core/targets/target.h"

#include <QEventLoop>

// What the commands that work on deployments share.

namespace cyano::cli {

Commands executionCommands();
Commands queryCommands();
Commands secretCommands();
Commands agentCommands();

/// Adds `--manager local` to each command that the text quotes, if this command was given that.
QString keptLocal(QString text);

/// `waitFor(session.deployments().deploy(request))`
template <typename T>
Result<T> waitFor(Async<T> request)
{
    Result<T> answer = runToEnd(std::move(request));
    return answer ? std::move(answer) : fail(keptLocal(answer.error()));
}

/// The target that a command works on. It prints the target's progress.
class Session
{
public:
    /// On the manager that the command has chosen, or else this machine.
    Session();
    explicit Session(std::shared_ptr<targets::Target> target) : m_target(std::move(target)) {}

    targets::Target &target() { return *m_target; }
    targets::Deployments &deployments() { return m_target->deployments(); }
    targets::Runs &runs() { return m_target->runs(); }
    targets::Secrets &secrets() { return m_target->secrets(); }
    /// Only for commands that run when a manager has been chosen.
    targets::Manager &manager();

    Result<model::DeploymentView> inspect(const QString &deploymentId, targets::Detail detail);

private:
    std::shared_ptr<targets::Target> m_target;
};

/// From standard input, unseen if that is a terminal, or else from a file.
Result<QString> readSecretValue(const std::optional<QString> &path = {});

QCommandLineOption deploymentOption();
QCommandLineOption jsonOption();
/// Wraps a command that cannot do without `-d`.
std::function<Exit(const QCommandLineParser &)> needingDeployment(Exit (*run)(const QCommandLineParser &));

/// Prints maps as JSON, or as a table of the named keys.
Exit printRecords(const QCommandLineParser &arguments, const ValueList &records, const QStringList &columns);
/// Prints one map as JSON, or an entry to a line.
Exit printFields(const QCommandLineParser &arguments, const ValueMap &fields);

/// ISO 8601 in UTC; null for 0.
Value timestamp(qint64 milliseconds);
Value toValue(const model::Execution &execution);
Value toValue(const model::Event &event);
/// Without the control characters that could disturb a terminal, but for colours if those are wanted.
QString printable(QString text, bool keepColours = false);

} // namespace cyano::cli
