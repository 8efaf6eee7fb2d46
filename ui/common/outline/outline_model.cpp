#include "ui/common/outline/outline_model.h"

#include "core/blueprint/library/copies.h"

namespace cyano::ui {

void OutlineModel::setEntries(const OutlineEntries &entries)
{
    for (int part = 0; part < outlinePartCount; ++part)
        setPart(part, entries.at(part));
}

void OutlineModel::setPart(int part, const QList<OutlineEntry> &wanted)
{
    QList<OutlineEntry> &shown = m_entries.at(part);
    const qsizetype shorter = std::min(shown.size(), wanted.size());
    int first = 0;
    while (first < shorter && shown.at(first) == wanted.at(first))
        ++first;
    int tail = 0;
    while (first + tail < shorter && shown.at(shown.size() - 1 - tail) == wanted.at(wanted.size() - 1 - tail))
        ++tail;

    // Rows are rewritten where they can be, so that typing in a name does not lay the tree out again.
    const QModelIndex heading = index(part, 0);
    const int rewritten = int(shorter) - tail;
    const int growth = int(wanted.size() - shown.size());
    if (growth > 0)
        beginInsertRows(heading, rewritten, rewritten + growth - 1);
    else if (growth < 0)
        beginRemoveRows(heading, rewritten, rewritten - growth - 1);
    shown = wanted;
    if (growth > 0)
        endInsertRows();
    else if (growth < 0)
        endRemoveRows();
    if (first < rewritten)
        emit dataChanged(index(first, 0, heading), index(rewritten - 1, 0, heading));
    if (growth != 0)
        emit dataChanged(heading, heading);
}

const OutlineEntry *OutlineModel::entryAt(const QModelIndex &index) const
{
    return index.internalId() > 0 ? &m_entries.at(index.internalId() - 1).at(index.row()) : nullptr;
}

bool OutlineModel::isReadOnly(const QString &path) const
{
    if (!m_readOnly.contains(path))
        m_readOnly.insert(path, !path.isEmpty() && library::keptCopyAt(path));
    return m_readOnly.value(path);
}

OutlineMark OutlineModel::markOf(const OutlineEntry &entry) const
{
    if (m_stateOf && entry.id.section == nodesSection)
        return m_stateOf(entry.id.name);
    return isReadOnly(entry.path) ? OutlineMark{{"lock"}} : OutlineMark();
}

QString OutlineModel::describe(const OutlineEntry &entry) const
{
    QStringList lines{entry.type, markOf(entry).word,
                      entry.path.startsWith(u':') ? tr("Built in") : entry.path,
                      isReadOnly(entry.path) ? tr("Read-only") : QString()};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex &parent) const
{
    // A heading's id is 0, and an entry's is one more than its heading's row.
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex &index) const
{
    return index.internalId() > 0 ? createIndex(int(index.internalId() - 1), 0, quintptr(0)) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return outlinePartCount;
    return parent.internalId() > 0 ? 0 : int(m_entries.at(parent.row()).size());
}

int OutlineModel::columnCount(const QModelIndex &) const
{
    return 1;
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    const OutlineEntry *entry = entryAt(index);
    if (!entry) {
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        return QStringList{tr("Files"),   tr("Nodes"),        tr("Inputs"),
                           tr("Outputs"), tr("Capabilities"), tr("Types")}
            .at(index.row());
    }
    switch (role) {
    case Qt::DisplayRole:
        return entry->text();
    case Qt::ToolTipRole:
        return theme::plainToolTip(entry->text() + u'\n' + describe(*entry));
    case Qt::AccessibleDescriptionRole:
        return describe(*entry);
    default:
        return {};
    }
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return entryAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren
                          : Qt::ItemFlags(Qt::ItemIsEnabled);
}

} // namespace cyano::ui
