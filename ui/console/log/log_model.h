#pragma once

#include "core/targets/target.h"
#include "ui/console/log/log_line.h"

#include <QAbstractListModel>
#include <QPointer>

namespace cyano::ui {

/// A window onto a log of any length, a row for each line. The target filters; this holds a few pages.
class LogModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// In events.
    static constexpr int pageSize = 1000;
    /// In lines.
    static constexpr int capacity = 20 * pageSize;

    using QAbstractListModel::QAbstractListModel;

    /// Shows the end of what the query matches, whatever its limit and ids. With no target it shows nothing.
    /// Gives whether that differs from what it showed.
    bool setQuery(targets::Target *target, const model::EventQuery &query);
    const model::EventQuery &query() const { return m_query; }
    /// Fetches what is new. Unless the reader is following, it stops once the window is full.
    void setLastEventId(qint64 id);
    void setFollowing(bool following);

    /// Each extends the window, and drops from its other end if it is full.
    void fetchOlder();
    void fetchNewer();
    /// Moves the window, if it has to, and then emits `reached`.
    void seek(qint64 time);

    /// Whether the window ends where the log does.
    bool holdsEnd() const { return m_holdsEnd; }
    bool isLoading() const { return m_isStale; }
    const LogLine &line(int row) const { return m_lines[row]; }
    /// In characters.
    int longestInstanceId() const { return m_longestId; }
    /// 0 while every line is the deployment's own.
    int longestDeploymentId() const { return m_longestDeploymentId; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    /// This many rows came before those that were there, or if negative went.
    void shifted(int rows);
    void reached(int row);
    void failed(const QString &message);

private:
    using Page = QList<model::Event>;

    void fetch(const std::function<void(model::EventQuery &)> &narrow,
               const std::function<void(const Page &)> &take);
    void carryOn();
    void restart(std::optional<qint64> from);
    void replace(const Page &page);
    void append(const Page &page);
    QList<LogLine> measured(const Page &page);

    QPointer<targets::Target> m_target;
    /// Of the answers about one log, which it takes with it.
    std::unique_ptr<QObject> m_receiver;
    model::EventQuery m_query;
    QList<LogLine> m_lines;
    /// The log has been searched up to the first of these, and reaches the second.
    qint64 m_searchedId = 0;
    qint64 m_lastEventId = 0;
    bool m_holdsStart = true;
    bool m_holdsEnd = true;
    bool m_isFollowing = true;
    bool m_isFetching = false;
    /// The rows are to be replaced: by those from a time, or else by the last.
    bool m_isStale = false;
    std::optional<qint64> m_from;
    /// Rises when answers still on their way are no longer wanted.
    int m_generation = 0;
    int m_longestId = 0;
    int m_longestDeploymentId = 0;
};

} // namespace cyano::ui
