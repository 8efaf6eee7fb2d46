#include "ui/console/log_model.h"

#include "ui/console/ansi.h"
#include "ui/console/run_words.h"

#include <QDateTime>

namespace cyano::ui {

namespace {
constexpr qsizetype longestToolTip = 2000;
}

void LogModel::clear()
{
    beginResetModel();
    m_lines.clear();
    m_shown.clear();
    m_names.clear();
    m_lastEventId = 0;
    m_longestId = 0;
    endResetModel();
}

void LogModel::append(const QList<store::Event> &events)
{
    QList<int> added;
    for (const store::Event &event : events) {
        m_lastEventId = event.id;
        m_longestId = std::max(m_longestId, int(event.instanceId.size()));
        const QString instance = *m_names.insert(event.instanceId);
        const QString operation = *m_names.insert(shortOperation(event.operation));
        QStringList texts = event.message.split(u'\n');
        if (texts.size() > 1 && texts.last().isEmpty())
            texts.removeLast();
        for (const QString &text : std::as_const(texts)) {
            m_lines.push_back({event.time, instance, operation, text, event.level, event.type != u"log"});
            if (passes(m_lines.back()))
                added.append(int(m_lines.size()) - 1);
        }
    }
    if (added.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
    m_shown += added;
    endInsertRows();
}

void LogModel::setFilter(const LogFilter &filter)
{
    if (filter == m_filter)
        return;
    beginResetModel();
    m_filter = filter;
    m_shown.clear();
    for (size_t i = 0; i < m_lines.size(); ++i) {
        if (passes(m_lines[i]))
            m_shown.append(int(i));
    }
    endResetModel();
}

bool LogModel::passes(const Line &line) const
{
    const auto holdsText = [this](const QString &text) {
        return text.contains(m_filter.text, Qt::CaseInsensitive);
    };
    return line.level >= m_filter.level
           && (m_filter.instances.isEmpty() || m_filter.instances.contains(line.instanceId))
           && (m_filter.text.isEmpty() || holdsText(stripAnsi(line.message)) || holdsText(line.instanceId)
               || holdsText(line.operation));
}

QString LogModel::plainLine(int row) const
{
    const Line &shown = line(row);
    return QStringList{QDateTime::fromMSecsSinceEpoch(shown.time).toString(Qt::ISODateWithMs),
                       store::levelName(shown.level), shown.instanceId, shown.operation,
                       stripAnsi(shown.message)}
        .join(u'\t');
}

int LogModel::rowAt(qint64 time) const
{
    const auto found =
        std::ranges::partition_point(m_shown, [&](int index) { return m_lines[index].time < time; });
    return int(found - m_shown.begin());
}

int LogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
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
        return plainLine(index.row());
    default:
        return {};
    }
}

} // namespace cyano::ui
