#include "qml/rows.h"

namespace cyano::ui {

Rows::Rows(QStringList roles, Describe describe, QObject *parent)
    : QAbstractListModel(parent), m_roles(std::move(roles)), m_describe(std::move(describe))
{
}

void Rows::refresh(int count)
{
    m_describedRow = -1;
    const int kept = std::min(count, m_count);
    if (count < m_count) {
        beginRemoveRows({}, count, m_count - 1);
        m_count = count;
        endRemoveRows();
    } else if (count > m_count) {
        beginInsertRows({}, m_count, count - 1);
        m_count = count;
        endInsertRows();
    }
    if (kept > 0)
        emit dataChanged(index(0), index(kept - 1));
}

int Rows::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_count;
}

QVariant Rows::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role < Qt::UserRole)
        return {};
    if (std::exchange(m_describedRow, index.row()) != index.row())
        m_described = m_describe(index.row());
    return m_described.value(m_roles.value(role - Qt::UserRole));
}

QHash<int, QByteArray> Rows::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int i = 0; i < m_roles.size(); ++i)
        names.insert(Qt::UserRole + i, m_roles[i].toLatin1());
    return names;
}

} // namespace cyano::ui
