#pragma once

#include "ui/common/canvas/type_catalog.h"

#include <QAbstractListModel>
#include <QSet>

namespace cyano::ui {

/// The palette's rows: headings, types, and folds, which open to show the types of a plugin in the library,
/// or a plugin's older names.
class PaletteModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum class Sections { BySource, BySourceAndKind };

    PaletteModel(Sections sections, QObject *parent) : QAbstractListModel(parent), m_sections(sections) {}

    /// With a query, the rows are the types that match it, best first.
    void show(const QList<TypeEntry> &types, const QString &query);
    /// Opens or closes a fold, and ignores any other.
    void toggle(const QModelIndex &index);

    /// Null for a row that is not a type.
    const TypeEntry *typeAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    struct Row
    {
        enum Kind { Heading, Fold, Type } kind;
        QString text;
        QString note;
        /// An index into the types.
        qsizetype type = -1;
        /// What a fold is known by among those that are open.
        QString fold;
    };

    QList<Row> groupedRows() const;
    QList<Row> matchingRows(const QString &query) const;

    Sections m_sections;
    QList<TypeEntry> m_types;
    QList<Row> m_rows;
    QSet<QString> m_openFolds;
};

} // namespace cyano::ui
