#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "ui/console/run/fact_list.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTabWidget;

namespace cyano::ui {

class EmptyState;
class Label;
class NoteCard;
class OpenDeployment;
class Refresher;
class StatePage;
class Tile;
class ValueTree;

/// Whatever is selected: an instance, a relationship, a group or an output; or else the deployment.
class DetailsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit DetailsPanel(OpenDeployment *deployment, QWidget *parent = nullptr);

    /// Turns to the tab that says why an instance waits, and why a value is null.
    void showState();

private:
    void refresh();
    void showHeading(const theme::Glyph &glyph, const QString &title, const QString &subtitle);
    void showFacts(const Facts &facts);
    void showNode(const dsl::Node &node);
    void showOutput(const dsl::Output &output);

    OpenDeployment *m_deployment;
    Refresher *m_refresher;
    QWidget *m_heading;
    Tile *m_tile;
    Label *m_title;
    Label *m_subtitle;
    QComboBox *m_instances;
    QStringList m_instanceIds;
    QStackedWidget *m_pages;
    EmptyState *m_empty;
    QTabWidget *m_tabs;
    StatePage *m_state;
    FactList *m_operations;
    FactList *m_relations;
    ValueTree *m_properties;
    FactList *m_facts;
    NoteCard *m_outputNote;
    QWidget *m_outputPage;
};

} // namespace cyano::ui
