#include "ui/console/log/log_model.h"

#include "ui/console/run/ansi.h"

namespace cyano::ui {

namespace {
constexpr qsizetype longestToolTip = 2000;
}

bool LogModel::setQuery(targets::Target *target, const model::EventQuery &query)
{
    const auto filtersOf = [](const model::EventQuery &of) {
        return std::tie(of.deploymentId, of.leastLevel, of.text, of.instanceIds, of.until, of.others);
    };
    if (target == m_target && filtersOf(query) == filtersOf(m_query))
        return false;
    const bool isAnotherLog = target != m_target || query.deploymentId != m_query.deploymentId;
    m_target = target;
    m_query = query;
    if (isAnotherLog) {
        m_isStale = target != nullptr;
        m_isFetching = false;
        m_receiver = std::make_unique<QObject>();
        m_lastEventId = 0;
        m_longestId = 0;
        replace({});
    }
    restart(std::nullopt);
    return true;
}

void LogModel::setLastEventId(qint64 id)
{
    m_lastEventId = id;
    carryOn();
}

void LogModel::setFollowing(bool following)
{
    m_isFollowing = following;
    if (following && !m_holdsEnd)
        restart(std::nullopt);
}

void LogModel::seek(qint64 time)
{
    const bool isHeld = !m_isStale && !m_lines.isEmpty() && (m_holdsStart || m_lines.first().time < time)
                        && (m_holdsEnd || m_lines.last().time >= time);
    if (!isHeld)
        return restart(time);
    const auto found = std::ranges::lower_bound(std::as_const(m_lines), time, {}, &LogLine::time);
    emit reached(std::min(int(found - m_lines.cbegin()), rowCount() - 1));
}

void LogModel::restart(std::optional<qint64> from)
{
    ++m_generation;
    m_isStale = m_target != nullptr;
    m_from = from;
    carryOn();
}

void LogModel::fetch(const std::function<void(model::EventQuery &)> &narrow,
                     const std::function<void(const Page &)> &take)
{
    if (m_isFetching || !m_target)
        return;
    m_isFetching = true;
    model::EventQuery query = m_query;
    query.limit = pageSize;
    narrow(query);
    m_target->runs().events(query).then(m_receiver.get(),
                                        [this, take, generation = m_generation](const Result<Page> &page) {
                                            if (generation == m_generation && page)
                                                take(*page);
                                            m_isFetching = false;
                                            if (page || generation != m_generation)
                                                carryOn();
                                            else
                                                emit failed(page.error());
                                        });
}

void LogModel::carryOn()
{
    if (m_isStale && m_from) {
        fetch([this](model::EventQuery &query) { query.since = *m_from; },
              [this, known = m_lastEventId](const Page &page) {
                  if (page.isEmpty())
                      return restart(std::nullopt);
                  m_isStale = false;
                  m_holdsStart = *m_from == 0;
                  m_holdsEnd = page.size() < pageSize;
                  m_searchedId = std::max(page.last().id, m_holdsEnd ? known : 0);
                  replace(page);
                  emit reached(0);
              });
        return;
    }
    if (!m_isStale && (!m_holdsEnd || m_searchedId >= m_lastEventId))
        return;
    if (!m_isStale && !m_isFollowing) {
        m_holdsEnd = m_lines.size() + pageSize <= capacity;
        if (m_holdsEnd)
            fetchNewer();
        return;
    }
    // A follower who has fallen a page behind skips to the end, and can scroll back for the rest.
    fetch(
        [this](model::EventQuery &query) {
            query.afterId = m_isStale ? 0 : m_searchedId;
            query.newest = true;
        },
        [this, known = m_lastEventId](const Page &page) {
            m_searchedId = std::max(page.isEmpty() ? 0 : page.last().id, known);
            m_holdsEnd = true;
            if (!std::exchange(m_isStale, false) && page.size() < pageSize)
                return append(page);
            m_holdsStart = page.size() < pageSize;
            replace(page);
        });
}

void LogModel::fetchNewer()
{
    if (m_isStale || (m_holdsEnd && m_searchedId >= m_lastEventId))
        return;
    fetch([this](model::EventQuery &query) { query.afterId = m_searchedId; },
          [this, known = m_lastEventId](const Page &page) {
              const bool isLast = page.size() < pageSize;
              m_holdsEnd = m_holdsEnd || isLast;
              m_searchedId = std::max(page.isEmpty() ? m_searchedId : page.last().id, isLast ? known : 0);
              append(page);
          });
}

void LogModel::fetchOlder()
{
    if (m_isStale || m_holdsStart || m_lines.isEmpty())
        return;
    fetch(
        [this](model::EventQuery &query) {
            query.beforeId = m_lines.first().id;
            query.newest = true;
        },
        [this](const Page &page) {
            m_holdsStart = page.size() < pageSize;
            if (page.isEmpty())
                return;
            const QList<LogLine> lines = measured(page);
            if (m_lines.size() > capacity) {
                // The lines of one event stay together.
                m_searchedId = m_lines[capacity - pageSize].id;
                m_holdsEnd = false;
                const auto end = std::ranges::upper_bound(m_lines, m_searchedId, {}, &LogLine::id);
                if (end != m_lines.end()) {
                    beginRemoveRows({}, int(end - m_lines.begin()), rowCount() - 1);
                    m_lines.erase(end, m_lines.end());
                    endRemoveRows();
                }
            }
            beginInsertRows({}, 0, int(lines.size()) - 1);
            m_lines = lines + m_lines;
            endInsertRows();
            emit shifted(int(lines.size()));
        });
}

QList<LogLine> LogModel::measured(const Page &page)
{
    for (const model::Event &event : page) {
        m_longestId = std::max(m_longestId, int(event.instanceId.size()));
        m_longestDeploymentId = std::max(m_longestDeploymentId, int(event.deploymentId.size()));
    }
    return linesOf(page);
}

void LogModel::replace(const Page &page)
{
    beginResetModel();
    m_longestDeploymentId = 0;
    m_lines = measured(page);
    endResetModel();
}

void LogModel::append(const Page &page)
{
    if (page.isEmpty())
        return;
    if (m_lines.size() > capacity) {
        const qint64 firstKept = m_lines[m_lines.size() - capacity + pageSize].id;
        const int dropped =
            int(std::ranges::lower_bound(m_lines, firstKept, {}, &LogLine::id) - m_lines.begin());
        if (dropped > 0) {
            m_holdsStart = false;
            beginRemoveRows({}, 0, dropped - 1);
            m_lines.remove(0, dropped);
            endRemoveRows();
            emit shifted(-dropped);
        }
    }
    const QList<LogLine> lines = measured(page);
    beginInsertRows({}, rowCount(), rowCount() + int(lines.size()) - 1);
    m_lines += lines;
    endInsertRows();
}

int LogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_lines.size());
}

QVariant LogModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return stripAnsi(line(index.row()).message);
    case Qt::ToolTipRole:
        return theme::plainToolTip(stripAnsi(line(index.row()).message).left(longestToolTip));
    case Qt::AccessibleTextRole:
        return plainText({line(index.row())});
    default:
        return {};
    }
}

} // namespace cyano::ui
