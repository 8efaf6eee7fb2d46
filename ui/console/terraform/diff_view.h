#pragma once

#include <QPlainTextEdit>

namespace cyano::ui {

/// Read-only text in which a line is tinted by its first mark: `+`, `-`, `~` or `±`.
class DiffView : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// A mark may be indented by up to `deepest` steps of four spaces. Elsewhere it is text, as in a YAML
    /// list.
    DiffView(const QString &accessibleName, int deepest, QWidget *parent = nullptr);

    /// The same text again keeps its place and selection.
    void setDiff(const QString &text);

private:
    QString m_text;
};

} // namespace cyano::ui
