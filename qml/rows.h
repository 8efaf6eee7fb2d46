#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace cyano::ui {

/// A list whose rows are described only when a view shows them. A row maps role names to values.
class Rows : public QAbstractListModel
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    using Describe = std::function<QVariantMap(int row)>;

    Rows(QStringList roles, Describe describe, QObject *parent);

    /// Says that any row may have changed. Views keep their place and their delegates.
    void refresh(int count);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    QStringList m_roles;
    Describe m_describe;
    int m_count = 0;
    /// A delegate asks for each role of a row in turn.
    mutable int m_describedRow = -1;
    mutable QVariantMap m_described;
};

} // namespace cyano::ui
