#pragma once

#include "core/base/source_file.h"

#include <QWidget>

namespace cyano::ui {

class CodeEdit;
class Label;
class OpenDeployment;

/// The YAML as it was deployed, at whatever is selected. Moving in it selects the node or relationship there.
class SourcePanel : public QWidget
{
    Q_OBJECT

public:
    explicit SourcePanel(OpenDeployment *deployment, QWidget *parent = nullptr);

    /// The file's name and a button, for the heading of the panel that holds this.
    QWidget *tools() const { return m_tools; }

signals:
    void editRequested(const cyano::SourceRange &range);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showPick(const QObject *origin);
    void pickAtCursor();
    SourceRange rangeAtCursor() const;

    OpenDeployment *m_deployment;
    CodeEdit *m_text;
    QWidget *m_tools;
    Label *m_place;
    SourceFilePtr m_file;
};

} // namespace cyano::ui
