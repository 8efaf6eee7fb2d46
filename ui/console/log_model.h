#pragma once

#include "core/store/records.h"

#include <QAbstractListModel>
#include <QSet>

#include <deque>

namespace cyano::ui {

struct LogFilter
{
    store::Level level = store::Level::Info;
    QString text;
    /// Empty for all.
    QSet<QString> instances;

    bool operator==(const LogFilter &) const = default;
};

/// A deployment's log, one row for each line of each event that passes the filter.
class LogModel : public QAbstractListModel
{
    Q_OBJECT

public:
    struct Line
    {
        qint64 time = 0;
        QString instanceId;
        /// Its last word.
        QString operation;
        /// Perhaps with ANSI escapes.
        QString message;
        store::Level level = store::Level::Info;
        /// Whether the engine said it, not an operation.
        bool isProgress = false;
    };

    using QAbstractListModel::QAbstractListModel;

    void clear();
    void append(const QList<store::Event> &events);
    qint64 lastEventId() const { return m_lastEventId; }
    bool isEmpty() const { return m_lines.empty(); }
    void setFilter(const LogFilter &filter);

    const Line &line(int row) const { return m_lines[m_shown[row]]; }
    /// The row as it is copied and exported.
    QString plainLine(int row) const;
    /// The first row that is no older than this.
    int rowAt(qint64 time) const;
    /// In characters.
    int longestInstanceId() const { return m_longestId; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    bool passes(const Line &line) const;

    std::deque<Line> m_lines;
    QList<int> m_shown;
    /// Lets a million lines share a few names.
    QSet<QString> m_names;
    LogFilter m_filter;
    qint64 m_lastEventId = 0;
    int m_longestId = 0;
};

} // namespace cyano::ui
