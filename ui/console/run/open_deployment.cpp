#include "ui/console/run/open_deployment.h"

#include "core/base/threads.h"
#include "core/targets/recording.h"
#include "ui/console/run/picking.h"
#include "ui/console/run/relatives.h"
#include "ui/console/run/run_statuses.h"

#include <QDateTime>
#include <QDir>
#include <QTimer>

namespace cyano::ui {

OpenDeployment::OpenDeployment(QObject *parent) : QObject(parent), m_relatives(new Relatives(this)) {}

OpenDeployment::OpenDeployment(OpenDeployment &shown, const QString &id, QObject *parent)
    : QObject(parent), m_shown(&shown)
{
    open(shown.target(), id);
    connect(this, &OpenDeployment::refused, &shown, &OpenDeployment::refused);
    connect(this, &OpenDeployment::explanationRequested, &shown, &OpenDeployment::explanationRequested);
    connect(this, &OpenDeployment::scriptRequested, &shown, &OpenDeployment::scriptRequested);
    connect(this, &OpenDeployment::sourceRequested, &shown, &OpenDeployment::sourceRequested);
    connect(this, &OpenDeployment::orderRequested, &shown, &OpenDeployment::orderRequested);
    connect(this, &OpenDeployment::removed, this, [this] {
        m_live = {};
        if (m_shown->m_selected == this)
            m_shown->select({});
        emit changed();
    });
}

OpenDeployment::~OpenDeployment() = default;

void OpenDeployment::open(targets::Target *target, const QString &id)
{
    if (target == m_target && id == m_id)
        return;
    if (!isRelative()) {
        // Its panels let go of a relative before that is dropped.
        if (m_selected)
            select({});
        m_relatives->clear();
    }
    m_watch = target ? target->deployments().watch(id, targets::Detail::Everything) : nullptr;
    m_target = target;
    m_id = id;
    m_live = {};
    m_debugging = {};
    m_recording = {};
    m_isFetching = m_isMakingPast = false;
    m_pick = {};
    if (m_watch) {
        connect(m_watch.get(), &targets::DeploymentWatch::changed, this, &OpenDeployment::takeView);
        connect(m_watch.get(), &targets::DeploymentWatch::removed, this, &OpenDeployment::removed);
        connect(m_watch.get(), &targets::DeploymentWatch::failed, this, &OpenDeployment::failed);
    }
    endReplay();
    emit blueprintChanged();
    if (!isRelative())
        select({});
}

QString OpenDeployment::blueprintFile() const
{
    return QDir::isAbsolutePath(m_live.deployment.blueprintPath) ? m_live.deployment.blueprintPath
                                                                 : QString();
}

QString OpenDeployment::refusalOf(targets::Ability ability) const
{
    const Result<> able = m_target ? m_target->can(ability) : fail(tr("No deployment is open."));
    return able ? QString() : able.error();
}

qint64 OpenDeployment::now() const
{
    return m_moment.value_or(QDateTime::currentMSecsSinceEpoch());
}

void OpenDeployment::takeView(const QStringList &changedInstances)
{
    const IndexedView before = std::exchange(m_live, IndexedView(m_watch->view()));
    const model::Execution &run = m_live.run();
    const bool isAnotherRun = run.id != before.run().id;
    if (isAnotherRun || run.options.debugging != before.run().options.debugging) {
        m_debugging = run.options.debugging;
        m_debugging.pauseAtStart = false;
    }
    if (!changedInstances.isEmpty() || isAnotherRun || run.status != before.run().status)
        m_isRecordingStale = true;
    if (isAnotherRun && !m_moment) {
        m_recording = {};
        m_pick.task = -1;
    }
    if (m_live.blueprint != before.blueprint)
        emit blueprintChanged();
    emit changed();
    if (!before.blueprint && !m_awaitedPick.isEmpty())
        select(std::exchange(m_awaitedPick, {}));
    if (isRelative())
        return;
    m_relatives->review();

    // As a debugger does, it turns to where the run has stopped, unless the user is at such a place already.
    const model::TaskRecord *looked = m_live.task(m_pick.task);
    if (!m_live.isRunning() || m_moment || (looked && looked->isPaused()))
        return;
    for (const model::TaskRecord &task : std::as_const(m_live.tasks)) {
        const model::TaskRecord *was = isAnotherRun ? nullptr : before.task(task.id);
        if (task.isPaused() && (!was || was->status != task.status))
            return explain({.task = task.id});
    }
}

void OpenDeployment::wantRecording()
{
    m_isRecordingWanted = m_isRecordingStale;
    fetchRecording();
}

void OpenDeployment::fetchRecording()
{
    if (m_isFetching || !m_isRecordingWanted || m_moment || m_live.run().id.isEmpty())
        return;
    m_isFetching = true;
    m_isRecordingStale = m_isRecordingWanted = false;
    const auto take = [this, began = now()](const Result<debugger::Recording> &recording) {
        // The longer it takes, the longer the rest, which leaves a large run most of the machine.
        QTimer::singleShot(int(3 * (QDateTime::currentMSecsSinceEpoch() - began)), m_watch.get(), [this] {
            m_isFetching = false;
            fetchRecording();
        });
        if (recording && !m_moment && recording->execution.id == m_live.run().id) {
            m_recording = *recording;
            emit recordingChanged();
        }
    };
    targets::fetchRecording(*m_target, m_live.run().id).then(m_watch.get(), take);
}

void OpenDeployment::replay(const QString &executionId)
{
    const auto begin = [this](const Result<debugger::Recording> &recording) {
        if (!recording)
            return emit refused(recording.error());
        if (recording->execution.id != view().run().id)
            m_pick.task = -1;
        if (m_selected)
            select({});
        m_recording = *recording;
        m_moments = debugger::momentsOf(m_recording);
        m_moment = m_moments.last();
        makePast();
        emit momentChanged();
    };
    targets::fetchRecording(*m_target, executionId).then(m_watch.get(), begin);
}

void OpenDeployment::endReplay()
{
    if (m_recording.execution.id != m_live.run().id) {
        m_recording = {};
        m_pick.task = -1;
    }
    m_isRecordingStale = true;
    m_moment.reset();
    m_past.reset();
    emit momentChanged();
    emit changed();
}

void OpenDeployment::setMoment(qint64 time)
{
    if (!m_moment)
        return;
    m_moment = std::clamp(time, m_moments.first(), m_moments.last());
    makePast();
    emit momentChanged();
}

void OpenDeployment::makePast()
{
    if (std::exchange(m_isMakingPast, true))
        return;
    runInBackground(
        m_watch.get(),
        [live = m_live, recording = m_recording, time = *m_moment] {
            return IndexedView(debugger::viewAt(live, recording, time));
        },
        [this, time = *m_moment](const IndexedView &past) {
            m_isMakingPast = false;
            if (!m_moment)
                return;
            m_past = past;
            if (*m_moment != time)
                makePast();
            emit changed();
        });
}

void OpenDeployment::select(const Pick &pick, const QObject *origin)
{
    const QString id = pick.deploymentId.isEmpty() ? m_id : pick.deploymentId;
    OpenDeployment *owner = id == m_shown->m_id ? m_shown : relatives().follow(id);
    if (OpenDeployment *before = &m_shown->selected(); before != owner)
        before->takePick({});
    m_shown->m_selected = owner == m_shown ? nullptr : owner;
    owner->takePick(pick);
    relatives().review();
    if (owner != m_shown)
        emit owner->picked(origin);
    emit m_shown->picked(origin);
}

void OpenDeployment::takePick(const Pick &pick)
{
    Pick own = pick;
    own.deploymentId.clear();
    m_awaitedPick = view().blueprint ? Pick() : own;
    m_pick = completed(own, view());
    const model::Instance *pressing = pressingInstance(view(), view().instancesOf(m_pick.node));
    m_defaultInstance = pressing ? pressing->id : QString();
}

void OpenDeployment::explain(const Pick &pick)
{
    select(pick);
    emit explanationRequested();
}

QStringList OpenDeployment::pickedInstances() const
{
    QStringList ids;
    const dsl::RelationshipKey picked = view().keyAt(m_pick.node, m_pick.relationship);
    for (const model::Instance *instance : view().instancesOf(m_pick.node)) {
        if (!m_pick.instanceId.isEmpty() && instance->id != m_pick.instanceId)
            continue;
        ids.append(instance->id);
        for (const dsl::InstanceLink &link : instance->links) {
            if (link.relationship == picked)
                ids.append(link.targetId);
        }
    }
    // One that scaling has removed still has its log.
    if (!m_pick.instanceId.isEmpty())
        ids.append(m_pick.instanceId);
    ids.removeDuplicates();
    return ids;
}

const model::Instance *OpenDeployment::instanceInView() const
{
    const model::Instance *chosen =
        view().instance(m_pick.instanceId.isEmpty() ? m_defaultInstance : m_pick.instanceId);
    return chosen ? chosen : view().instancesOf(m_pick.node).value(0);
}

void OpenDeployment::setDebugging(const model::Debugging &debugging)
{
    m_debugging = debugging;
    if (!m_live.run().id.isEmpty() && m_live.run().status != model::Status::Terminated)
        intervene({.kind = model::Intervention::Kind::SetDebugging, .debugging = debugging});
    emit changed();
}

void OpenDeployment::intervene(const model::Intervention &intervention)
{
    m_target->runs().intervene(m_live.run().id, intervention).then(this, [this](const Result<> &accepted) {
        if (!accepted)
            emit refused(accepted.error());
    });
}

} // namespace cyano::ui
