#pragma once

#include "ui/common/outline/outline_entries.h"

#include <QAbstractItemModel>

#include <functional>

namespace cyano::ui {

/// What a row shows at its right: a glyph, and perhaps a word.
struct OutlineMark
{
    theme::Glyph glyph;
    QString word;
};

/// A heading for each OutlinePart, with its entries below it.
class OutlineModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using StateOf = std::function<OutlineMark(const QString &node)>;

    using QAbstractItemModel::QAbstractItemModel;

    /// Announces only the rows that differ, and so nothing at all after most keystrokes.
    void setEntries(const OutlineEntries &entries);
    /// It is asked only about the rows that are drawn.
    void setStateOf(const StateOf &stateOf) { m_stateOf = stateOf; }

    /// Null for a heading.
    const OutlineEntry *entryAt(const QModelIndex &index) const;
    const OutlineEntries &entries() const { return m_entries; }
    /// A node's state, or else a lock on what is written in a read-only file.
    OutlineMark markOf(const OutlineEntry &entry) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    void setPart(int part, const QList<OutlineEntry> &wanted);
    bool isReadOnly(const QString &path) const;
    QString describe(const OutlineEntry &entry) const;

    OutlineEntries m_entries;
    StateOf m_stateOf;
    /// By path, since finding out reads the disk.
    mutable QHash<QString, bool> m_readOnly;
};

} // namespace cyano::ui
