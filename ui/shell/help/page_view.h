#pragma once

#include <QTextBrowser>

namespace cyano::ui {

/// A Markdown page of the built-in manual, in the theme's fonts, with working links to its headings.
class PageView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit PageView(QWidget *parent = nullptr);

    /// `designer.md`, or `designer.md#shortcuts`.
    void showPage(const QString &page);

protected:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void dress();
    void fitPictures();
};

} // namespace cyano::ui
