#pragma once

#include "core/targets/target.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace cyano::ui {

class Banner;
class EmptyState;
class Label;
class Tile;
class ValueTree;

/// One instance of the selected node: its state, runtime properties and operations.
class InstancePanel : public QWidget
{
    Q_OBJECT

public:
    explicit InstancePanel(QWidget *parent = nullptr);

    /// Shows `instanceId` if the node has it, and otherwise its first instance.
    void showNode(const targets::DeploymentView &view, const QString &node, const QString &instanceId);

signals:
    void instanceChosen(const QString &instanceId);

private:
    void showOperations(const targets::DeploymentView &view, const QString &instanceId);

    EmptyState *m_empty;
    QWidget *m_content;
    Tile *m_tile;
    Label *m_title;
    Label *m_subtitle;
    QComboBox *m_instances;
    Banner *m_failure;
    ValueTree *m_runtimeProperties;
    ValueTree *m_properties;
    QListWidget *m_operations;
};

/// The caption above a part of a side panel.
QWidget *makeSectionCaption(const QString &text);

} // namespace cyano::ui
