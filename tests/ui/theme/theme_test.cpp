#include "tests/support/testing.h"
#include "ui/theme/widgets.h"

#include <QDir>
#include <QTextDocument>

#include <cmath>

using namespace cyano::ui;

namespace {

/// As WCAG defines it.
double contrast(Role a, Role b)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double c) {
            return c <= 0.03928 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF());
    };
    const double ratio = (luminance(theme::color(a)) + 0.05) / (luminance(theme::color(b)) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void textCanBeReadInBothThemes()
    {
        for (const Theme::Mode mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
            Theme::instance()->setMode(mode);
            for (const Role paper :
                 {Role::Window, Role::Panel, Role::Canvas, Role::Node, Role::SelectedRow}) {
                for (const Role ink : {Role::Text, Role::SecondaryText, Role::Accent, Role::Done,
                                       Role::Failed, Role::Function})
                    QVERIFY2(contrast(ink, paper) >= 4.5,
                             qPrintable(QString("%1 on %2").arg(int(ink)).arg(int(paper))));
                QVERIFY(contrast(Role::Edge, paper) >= 3);
            }
            QVERIFY(contrast(Role::OnAccent, Role::Accent) >= 4.5);
        }
    }

    void openWidgetsFollowAChangeOfTheme()
    {
        Theme::instance()->setMode(Theme::Mode::Light);
        Label label("text", Font::Body, Role::Failed);
        Theme::instance()->setMode(Theme::Mode::Dark);
        QTRY_COMPARE(label.grab().toImage().pixelColor(0, 0), QColor(0x161C27));
        QCOMPARE(label.palette().windowText().color(), QColor(0xFF7B72));
    }

    void everyIconDrawsSomething()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            const QImage drawn = theme::icon(file.baseName()).pixmap(32).toImage();
            QImage blank = drawn;
            blank.fill(Qt::transparent);
            QVERIFY2(drawn != blank, qPrintable(file.baseName()));
        }
    }

    void theMostDerivedMeaningfulNameChoosesTheIcon()
    {
        QCOMPARE(theme::glyphForType({"cloudify.nodes.Root", "cloudify.nodes.VirtualIP", "my.Address"}).icon,
                 "floating-ip");
        QCOMPARE(
            theme::glyphForType({"cloudify.nodes.Root", "cloudify.nodes.Compute", "my.DatabaseHost"}).icon,
            "server");
        QCOMPARE(theme::glyphForType({}).icon, "generic");
    }

    void aToolTipShowsMarkupAsText()
    {
        QTextDocument shown;
        shown.setHtml(theme::plainToolTip("<b>a</b> & %1"));
        QCOMPARE(shown.toPlainText(), "<b>a</b> & %1");
    }
};

CYANO_TEST(ThemeTest)
#include "theme_test.moc"
