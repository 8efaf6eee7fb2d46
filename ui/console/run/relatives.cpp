#include "ui/console/run/relatives.h"

#include "core/blueprint/dsl/functions.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/picking.h"

namespace cyano::ui {

namespace {

/// The selected node, and the nodes and deployments that the selection is related to or reads.
QSet<QString> namesNearSelection(const OpenDeployment &user)
{
    const IndexedView &view = user.live();
    QSet<QString> names{user.pick().node};
    const auto addReadBy = [&](const Value &value) {
        dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
            names.insert(call.arguments.list().value(0).string());
        });
    };
    if (const dsl::Node *node = view.node(user.pick().node)) {
        addReadBy(node->properties);
        for (const dsl::Operation &operation : node->operations)
            addReadBy(operation.inputs);
        for (const dsl::Relationship &relationship : node->relationships)
            names.insert(relationship.target);
    }
    if (const dsl::Output *output =
            view.blueprint ? findOutput(*view.blueprint, user.pick().output) : nullptr)
        addReadBy(output->value);
    names.remove({});
    return names;
}

/// Those near the selection first, and then those that hold up the run.
QStringList deploymentsUsedBy(const OpenDeployment &user)
{
    const IndexedView &view = user.live();
    const QSet<QString> near = namesNearSelection(user);
    const auto isHeldUp = [](const model::TaskRecord *task) { return task->startedAt && !task->isOver(); };
    QMultiMap<std::array<bool, 3>, QString> ranked;
    for (const model::Dependency &dependency : view.deployment.dependencies) {
        const bool isPicked =
            !dependency.instanceId.isEmpty() && dependency.instanceId == user.pick().instanceId;
        const bool isNear =
            near.contains(nodeOfInstance(dependency.instanceId)) || near.contains(dependency.deploymentId);
        const bool isBusy = std::ranges::any_of(view.tasksOf(dependency.instanceId), isHeldUp);
        ranked.insert({!isPicked, !isNear, !isBusy}, dependency.deploymentId);
    }
    return ranked.values();
}

} // namespace

Relatives::Relatives(OpenDeployment *shown) : QObject(shown), m_shown(shown) {}

Relatives::~Relatives() = default;

OpenDeployment *Relatives::find(const QString &id) const
{
    const auto found = m_followed.find(id);
    return found != m_followed.end() && found->second->live().blueprint ? found->second : nullptr;
}

OpenDeployment *Relatives::follow(const QString &id)
{
    OpenDeployment *&relative = m_followed[id];
    if (!relative) {
        relative = new OpenDeployment(*m_shown, id, this);
        connect(relative, &OpenDeployment::changed, this, [this] {
            review();
            emit changed();
        });
    }
    return relative;
}

debugger::OtherViews Relatives::views() const
{
    debugger::OtherViews views;
    if (m_shown->moment() || !m_shown->live().blueprint)
        return views;
    views.insert(m_shown->id(), m_shown->live());
    for (const auto &[id, relative] : m_followed) {
        if (relative->live().blueprint)
            views.insert(id, relative->live());
    }
    return views;
}

QStringList Relatives::ancestors() const
{
    QStringList ids;
    for (const OpenDeployment *below = m_shown; below;) {
        const QString &id = below->live().deployment.parentId;
        if (id.isEmpty() || ids.contains(id))
            break;
        ids.prepend(id);
        below = find(id);
    }
    return ids;
}

qint64 Relatives::lastEventId() const
{
    qint64 last = 0;
    for (const auto &[id, relative] : m_followed)
        last = std::max(last, relative->live().lastEventId);
    return last;
}

void Relatives::setDrawn(const QStringList &ids)
{
    if (std::exchange(m_drawn, ids) != ids)
        review();
}

QStringList Relatives::wanted() const
{
    QStringList ids{m_shown->id(), m_shown->selected().id()};
    ids += m_drawn;
    ids.removeDuplicates();
    for (qsizetype next = 0; next < ids.size(); ++next) {
        if (const OpenDeployment *user = next == 0 ? m_shown : find(ids[next])) {
            // One with many children leaves room for theirs.
            const QStringList used = deploymentsUsedBy(*user);
            for (const QString &id : used.mid(0, mostFollowed / 2)) {
                if (!ids.contains(id) && ids.size() < mostFollowed + m_drawn.size())
                    ids.append(id);
            }
        }
    }
    return ids.mid(1) + ancestors();
}

void Relatives::review()
{
    if (std::exchange(m_isReviewDue, true))
        return;
    const auto choose = [this] {
        m_isReviewDue = false;
        const QStringList ids = m_shown->target() ? wanted() : QStringList();
        QStringList unwanted;
        for (const auto &[id, relative] : m_followed) {
            if (!ids.contains(id))
                unwanted.append(id);
        }
        for (const QString &id : std::as_const(unwanted))
            drop(id);
        for (const QString &id : ids) {
            if (id != m_shown->id())
                follow(id);
        }
    };
    QMetaObject::invokeMethod(this, choose, Qt::QueuedConnection);
}

void Relatives::drop(const QString &id)
{
    OpenDeployment *relative = m_followed.extract(id).mapped();
    relative->disconnect();
    // Its target may be about to go, and one of its own signals may be what led here.
    relative->open(nullptr, {});
    relative->deleteLater();
}

void Relatives::clear()
{
    m_drawn.clear();
    while (!m_followed.empty())
        drop(QString(m_followed.begin()->first));
}

} // namespace cyano::ui
