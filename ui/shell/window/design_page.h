#pragma once

#include "ui/common/theme/panel.h"

#include <optional>

class QStackedWidget;
class QTabBar;

namespace cyano::ui {

class CloudPanel;
class DesignCanvas;
class Document;
class FileBanner;
class FileTree;
class Inspector;
class Outline;
class Palette;
class ProblemsPanel;
class Remedies;
class SourceView;
class TextDocument;
class TrailBar;
class Workspace;
struct ChildStep;

/// The views of one blueprint, which live as long as it is open.
struct Views
{
    Document *document = nullptr;
    QWidget *centre = nullptr;
    TrailBar *trail = nullptr;
    /// Holds the banner, which shows and hides itself.
    QWidget *notice = nullptr;
    FileBanner *banner = nullptr;
    DesignCanvas *canvas = nullptr;
    Palette *palette = nullptr;
    Outline *outline = nullptr;
    FileTree *files = nullptr;
    CloudPanel *cloud = nullptr;
    Inspector *inspector = nullptr;
    SourceView *source = nullptr;
    ProblemsPanel *problems = nullptr;
};

/// The Design page: a tab for each open blueprint, and panels that show the active one.
class DesignPage : public PanelPage
{
    Q_OBJECT

public:
    DesignPage(Workspace *workspace, Remedies *remedies, QWidget *parent = nullptr);

    /// All null if that blueprint is not open.
    Views viewsOf(const Document *document) const;
    Views views() const;

    void showPalette();
    void showOutline();
    void showFiles();
    void showCloud();
    void showInspector();
    void showSource();
    void showProblems();
    /// Moves that many tabs along, wrapping round.
    void activateNeighbour(int step);
    /// Another blueprint is asked for, and any other file opens in a source tab.
    void openFromFolder(const QString &path);

    /// The active blueprint's FileBanner, for the status bar to take, so that it costs the canvas no room.
    QWidget *notices() const { return m_notices; }
    /// Checked while the source is beside the canvas, not below it.
    QAction *sourceBesideAction() const { return m_sourceBeside; }
    bool isSourceFolded() const { return m_foldsSource.value_or(m_bottom->isFolded()); }
    /// Takes effect with restorePanels.
    void restoreSourceFolded(bool folded) { m_foldsSource = folded; }
    void resetPanels() override;

signals:
    void closeRequested(cyano::ui::Document *document);
    /// These two are about the active blueprint's source.
    void cursorMoved(int line, int column);
    void sourceTabChanged();
    void blueprintRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void makeSourceMovable();
    void placeSource(bool beside);
    void add(TextDocument *opened);
    void remove(const TextDocument *closing);
    void showActive();
    /// Shows a blueprint that lies at the end of a trail, and selects a node of it.
    void goTo(const QString &path, const QList<ChildStep> &trail, const QString &node);
    void updateTitles();
    qsizetype indexOf(const TextDocument *document) const;

    Workspace *m_workspace;
    Remedies *m_remedies;
    /// In the order of the tabs.
    QList<Views> m_views;
    QTabBar *m_tabs;
    QStackedWidget *m_centres;
    QStackedWidget *m_palettes;
    QStackedWidget *m_outlines;
    QStackedWidget *m_fileTrees;
    QStackedWidget *m_clouds;
    QStackedWidget *m_inspectors;
    QStackedWidget *m_sources;
    QStackedWidget *m_problems;
    Panel *m_left;
    Panel *m_right;
    Panel *m_bottom;
    QWidget *m_notices;
    QAction *m_sourceBeside;
    std::optional<bool> m_foldsSource;
};

} // namespace cyano::ui
