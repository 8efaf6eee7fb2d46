#pragma once

#include "ui/common/outline/outline_model.h"

#include <QWidget>

class QLineEdit;
class QTreeView;

namespace cyano::ui {

class EmptyState;

/// Lists a blueprint's files, nodes, inputs, outputs and types. It does no work while it is hidden.
class Outline : public QWidget
{
    Q_OBJECT

public:
    explicit Outline(QWidget *parent = nullptr);

    /// It may be null.
    void setBlueprint(const dsl::BlueprintPtr &blueprint);
    /// Emits nothing.
    void setSelected(const QList<DefinitionId> &ids);
    /// Call statesChanged() when its answers change.
    void setStateOf(const OutlineModel::StateOf &stateOf) { m_model->setStateOf(stateOf); }
    void statesChanged();

signals:
    /// By the user: several nodes, or one thing of any kind, or nothing.
    void selected(const QList<cyano::ui::DefinitionId> &ids);
    /// By Return or a double click, or one click on a file.
    void activated(const cyano::ui::DefinitionId &id);

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void showSelected(bool scrolls);
    void takeSelection();
    void takeClick(const QModelIndex &index);

    OutlineModel *m_model;
    QLineEdit *m_search;
    QTreeView *m_tree;
    EmptyState *m_empty;
    dsl::BlueprintPtr m_blueprint;
    QList<DefinitionId> m_selected;
    bool m_isShowing = false;
};

} // namespace cyano::ui
