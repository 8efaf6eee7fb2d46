#include "ui/shell/help/about_dialog.h"

#include "ui/common/theme/widgets.h"
#include "ui/shell/help/page_view.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace cyano::ui {

using theme::unit;

namespace {

void addLicence(QTabWidget *tabs, const QString &name, const QString &path)
{
    QFile file(path);
    auto *text =
        new QPlainTextEdit(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
    text->setAccessibleName(name);
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setFont(theme::font(Font::SmallMono));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    tabs->addTab(text, name);
}

} // namespace

AboutDialog::AboutDialog(QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("About Cyanotype"));
    auto *logo = new QLabel;
    logo->setPixmap(theme::icon("cyanotype").pixmap(QSize(64, 64), devicePixelRatio()));
    auto *summary = new Label(
        tr("A designer and deployment console for Cloudify blueprints, under the Apache License 2.0. It runs on Qt %1.")
            .arg(QLatin1StringView(qVersion())),
        Font::Body, Role::SecondaryText);
    summary->setWordWrap(true);

    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Licences"));
    auto *libraries = new PageView;
    libraries->showPage("licences.md");
    tabs->addTab(libraries, tr("Third-party software"));
    addLicence(tabs, "Cyanotype", ":/LICENSE");
    for (const QFileInfo &notice : QDir(":/notices").entryInfoList(QDir::Files))
        addLicence(tabs, notice.baseName(), notice.filePath());

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QGridLayout(this);
    layout->setHorizontalSpacing(4 * unit);
    layout->setColumnStretch(1, 1);
    layout->addWidget(logo, 0, 0, 2, 1);
    layout->addWidget(new Label(tr("Cyanotype %1").arg(QApplication::applicationVersion()), Font::Title), 0,
                      1);
    layout->addWidget(summary, 1, 1);
    layout->addWidget(tabs, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    resize(170 * unit, 160 * unit);
}

} // namespace cyano::ui
