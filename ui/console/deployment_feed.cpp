#include "ui/console/deployment_feed.h"

#include "ui/console/log_model.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace cyano::ui {

namespace {

bool differsFromDisk(const dsl::BlueprintFile &file)
{
    if (!file.isOwn && file.importer >= 0)
        return false;
    const Result<SourceFilePtr> onDisk = SourceFile::read(file.document->file()->path());
    return onDisk && (*onDisk)->text() != file.document->file()->text();
}

} // namespace

DeploymentFeed::DeploymentFeed(targets::Target *target, const QString &deploymentId, LogModel *log)
    : m_target(target),
      m_id(deploymentId),
      m_log(log),
      m_watch(target->watch(deploymentId, targets::Detail::Everything))
{
    connect(m_watch.get(), &targets::DeploymentWatch::changed, this, [this] {
        if (view().blueprint && view().blueprint != m_pictured)
            makePicture();
        fetchEvents();
        emit changed();
    });
    connect(m_watch.get(), &targets::DeploymentWatch::removed, this, &DeploymentFeed::removed);
    connect(m_watch.get(), &targets::DeploymentWatch::failed, this, &DeploymentFeed::failed);
}

DeploymentFeed::~DeploymentFeed() = default;

void DeploymentFeed::makePicture()
{
    m_pictured = view().blueprint;
    auto *job = new QFutureWatcher<std::pair<layout::LayoutPtr, bool>>(this);
    connect(job, &QFutureWatcherBase::finished, this, [this, job, blueprint = m_pictured] {
        job->deleteLater();
        if (blueprint == m_pictured)
            emit pictureReady(blueprint, job->result().first, job->result().second);
    });
    job->setFuture(QtConcurrent::run([blueprint = m_pictured, path = view().deployment.blueprintPath] {
        const Result<layout::Arrangement> saved = layout::readSidecar(path);
        return std::pair(layout::layOut(*blueprint, saved ? *saved : layout::Arrangement()),
                         std::ranges::any_of(blueprint->files, differsFromDisk));
    }));
}

void DeploymentFeed::fetchEvents()
{
    if (m_fetching || m_log->lastEventId() >= view().lastEventId)
        return;
    m_fetching = true;
    m_target->events({.deploymentId = m_id, .afterId = m_log->lastEventId()},
                     {this, [this](const Result<QList<store::Event>> &page) {
                          m_fetching = false;
                          if (!page) {
                              emit failed(page.error());
                          } else if (!page->isEmpty()) {
                              m_log->append(*page);
                              fetchEvents();
                          }
                      }});
}

} // namespace cyano::ui
