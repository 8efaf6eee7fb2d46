#include "tests/ui/support/photograph.h"

#include "ui/common/theme/theme.h"

#include <QTest>
#include <QWidget>

namespace cyano::test {

void photograph(QWidget *widget, const QString &name)
{
    const QString folder = qEnvironmentVariable("CYANO_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    for (const auto mode : {ui::Theme::Mode::Dark, ui::Theme::Mode::Light}) {
        ui::Theme::instance()->setMode(mode);
        QTest::qWait(100);
        widget->grab().save(QString("%1/%2-%3.png")
                                .arg(folder, name, mode == ui::Theme::Mode::Dark ? u"dark"_qs : u"light"_qs));
    }
}

} // namespace cyano::test
