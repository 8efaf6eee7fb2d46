#pragma once

#include "core/targets/deployments.h"
#include "core/targets/secrets.h"

namespace cyano::targets {

class Fleet;
class Manager;
class Updates;

/// Why what a target last told may be out of date. It keeps trying by itself, unless the reason says what to
/// do.
struct Outage
{
    QString reason;
    /// When it last answered, in milliseconds since 1970; 0 for never.
    qint64 lastHeard = 0;
};

/// What only some targets can do.
enum class Ability {
    Rehearse,
    Pause,
    PretendFailure,
    EditProperties,
    Replay,
    Kill,
    Resume,
    Secrets,
    FinishOnCancel,
    Reload
};

/// Where deployments live. It owns one small interface for each job.
///
/// No call blocks. A request copies its arguments and is under way when the call returns. Its Async only
/// waits for the answer, so dropping that loses no change. No answer comes once the target has been
/// destroyed, and destroying it stops no run.
class Target : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// For people: "This machine".
    virtual QString name() const = 0;
    /// The failure is the reason to show beside what is disabled.
    virtual Result<> can(Ability ability) const = 0;
    /// Empty while it answers.
    virtual std::optional<Outage> outage() const { return {}; }

    virtual Deployments &deployments() = 0;
    virtual Runs &runs() = 0;
    virtual Updates &updates() = 0;
    virtual Secrets &secrets() = 0;
    /// Its deployments' agents, or null for a rehearsal.
    virtual Fleet *fleet() = 0;
    /// Null unless it is one.
    virtual Manager *manager() { return nullptr; }

    /// A target whose runs follow the real task graph but touch nothing, need no secret or plugin, and vanish
    /// with it. It begins with a copy of the deployment, or empty if none is named.
    virtual Async<std::shared_ptr<Target>> rehearsal(const QString &deploymentId) = 0;
    virtual bool isRehearsal() const = 0;

signals:
    /// One was made or removed, or a run began, progressed or ended.
    void deploymentsChanged();
    void outageChanged();
    /// What a `deploy` that takes a while is doing, for people. The percentage is -1 if there is none.
    void progressed(const QString &step, int percent);
};

} // namespace cyano::targets
