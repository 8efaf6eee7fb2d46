#include "tests/e2e/session/audit.h"

#include "tests/e2e/session/legibility.h"
#include "tests/e2e/session/names.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/theme/theme.h"

#include <QTest>

namespace cyano::test {

using ui::Theme;

QStringList faultsOf(QWidget *window, const QString &name)
{
    if (!name.isEmpty())
        photograph(window, name);
    QStringList faults = namelessControlsOf(window);
    for (const auto &[mode, theme] :
         {std::pair(Theme::Mode::Dark, QString("dark")), {Theme::Mode::Light, "light"}}) {
        Theme::instance()->setMode(mode);
        QTest::qWait(0);
        const QList<PaintedText> texts = paintedTextOf(window);
        if (texts.isEmpty())
            faults.append("No text was found");
        for (const PaintedText &text : texts) {
            if (text.contrast < 4.5)
                faults.append(QString("%1:1 in the %2 theme: %3").arg(text.contrast).arg(theme, text.text));
        }
    }
    return faults;
}

} // namespace cyano::test
