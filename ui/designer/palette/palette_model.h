#pragma once

#include "ui/common/canvas/type_catalog.h"

#include <QAbstractListModel>
#include <QSet>

namespace cyano::ui {

/// The palette's rows: headings, types, and the library's plugins, which open to show theirs.
class PaletteModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum class Sections { BySource, BySourceAndKind };

    PaletteModel(Sections sections, QObject *parent) : QAbstractListModel(parent), m_sections(sections) {}

    /// With a query, the rows are the types that match it, best first.
    void show(const QList<TypeEntry> &types, const QString &query);
    /// Opens or closes a plugin's row, and ignores any other.
    void toggle(const QModelIndex &index);
    /// Opens the type's plugin if need be.
    QModelIndex reveal(const QString &type);

    /// Null for a row that is not a type.
    const TypeEntry *typeAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    struct Row
    {
        enum Kind { Heading, Plugin, Type } kind;
        QString text;
        QString note;
        /// An index into the types.
        qsizetype type = -1;
    };

    QList<Row> groupedRows() const;
    QList<Row> matchingRows(const QString &query) const;

    Sections m_sections;
    QList<TypeEntry> m_types;
    QList<Row> m_rows;
    QSet<QString> m_openPlugins;
};

} // namespace cyano::ui
