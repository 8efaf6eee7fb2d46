#pragma once

#include "core/deployment/debugger/replay.h"
#include "core/targets/recording.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace cyano::test {

inline constexpr int patience = 120'000;

inline const QString lifecycle = QStringLiteral("cloudify.interfaces.lifecycle.");
inline const QString establish = QStringLiteral("cloudify.interfaces.relationship_lifecycle.establish");

/// One deployment on a real target, watched.
class Run
{
public:
    /// `yaml` continues the section node_templates, and may use `run.sh`, which runs its input `code`.
    explicit Run(const QByteArray &yaml, bool isRehearsal = false);
    ~Run();

    targets::Target &target() { return *m_target; }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// These return once the run has ended or paused, and whether it came to that.
    bool install(const model::Debugging &debugging = {}, const QString &blueprintPath = {});
    bool start(const QString &workflow, const ValueMap &parameters = {});
    /// To these nodes.
    bool update(const QByteArray &yaml, const model::Debugging &debugging = {});
    bool resume();
    bool intervene(const model::Intervention &intervention);
    bool cancel();

    const model::DeploymentView &view() const { return m_watch->view(); }
    const model::Execution &execution() const { return view().executions.last(); }
    const model::Instance &instance(const QString &node) const;
    /// `NODE OPERATION`, by the operation's last name.
    QString nameOf(int task) const;
    int task(const QString &name) const;
    QStringList tasksThatAre(model::TaskStatus status) const;
    debugger::Recording recording();
    QStringList log(model::EventQuery query = {});

private:
    void writeBlueprint(const QByteArray &yaml) const;
    bool settles(const Result<targets::Launch> &launch, qint64 afterEvent);
    bool settles(qint64 afterEvent);

    QTemporaryDir m_folder;
    QString m_id;
    std::shared_ptr<targets::Target> m_target;
    std::unique_ptr<targets::DeploymentWatch> m_watch;
};

} // namespace cyano::test
