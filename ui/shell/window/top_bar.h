#pragma once

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace cyano::ui {

class Finder;
class Label;

/// Design or Deployments; then the file, the finder and Deploy, or the console's run.
class TopBar : public QWidget
{
    Q_OBJECT

public:
    TopBar(Finder *finder, QAction *design, QAction *deployments, QAction *deploy, QAction *update,
           QWidget *parent = nullptr);

    /// `name` is the end of the path that is shown. An empty path means that none is open.
    void showFile(const QString &path, const QString &name, bool modified);
    /// Unless the id is empty, Update is the main button.
    void showDeployment(const QString &id);
    /// Takes the widget, and shows it in place of the designer's tools. Null brings those back.
    void showRunBar(QWidget *runBar);
    /// At the right, on every page.
    void addWidget(QWidget *widget);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QBoxLayout *m_row;
    QWidget *m_switch;
    QWidget *m_designTools;
    QPointer<QWidget> m_runBar;
    QBoxLayout *m_tools = nullptr;
    Label *m_folder;
    Label *m_file;
    Label *m_modified;
    QPushButton *m_deploy;
    QPushButton *m_update;
};

} // namespace cyano::ui
