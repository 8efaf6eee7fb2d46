#include "core/plugins/terraform/formats/slipstream.h"
#include "tests/fuzz/surroundings.h"

using namespace cyano;
using namespace cyano::terraform;
using test::require;

namespace {

void checkItems(const QList<Item> &items, const SourceRange &outer)
{
    int previousEnd = outer.begin;
    for (const Item &item : items) {
        require(!item.words.isEmpty(), "an item has a name");
        require(outer.contains(item.range) && item.range.contains(item.value)
                    && item.value.begin <= item.value.end,
                "an item lies in its block, and its value in it");
        require(std::exchange(previousEnd, item.range.end) <= item.range.begin, "items follow one another");
        checkItems(item.items, item.value);
    }
}

void checkSlipstream(const Configuration &configuration)
{
    const Slipstream slipstream = findSlipstream(configuration);
    test::checkDiagnostics(slipstream.problems);
    const auto files = render(slipstream, [](const Carrier &, const Slot &) { return QString("command"); });
    require(bool(files), "slots do not overlap");
    for (const Carrier &carrier : slipstream.carriers) {
        require(carrier.installs() || carrier.finalizes(), "a carrier has a slot");
        for (const Slot &slot : carrier.places) {
            const QByteArray rendered = files->value(slot.range.path());
            require(rendered.contains("command"), "a slot is filled");
            require(rendered.count('\n') == slot.range.file->text().count(u'\n'), "lines keep their numbers");
        }
    }
}

} // namespace

/// Lines `%%` separate the files of a module.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const QStringList names = {"main.tf", "more.tf.json", "boot.tpl", "terraform.tfvars",
                                      "inner/main.tf"};
    // A module may name any file or folder, and those outside the scratch folder are not ours to read.
    static const QRegularExpression leadsOut(R"(\.\.|"/|\}//)");
    const QString text = QString::fromUtf8(reinterpret_cast<const char *>(data), qsizetype(size));
    const QStringList parts = text.split("\n%%\n");
    for (qsizetype i = 0; i < std::min(parts.size(), names.size()); ++i) {
        const SourceFilePtr file = SourceFile::fromText(names[i], parts[i]);
        const SourceRange whole{file, 0, int(parts[i].size())};
        const Outline outline = outlineOf(file);
        checkItems(outline.items, whole);
        const auto isKeptOrBlank = [](QChar code, QChar written) { return code == written || code == u' '; };
        require(std::ranges::equal(outline.code, parts[i], isKeptOrBlank), "code keeps its offsets");
    }
    if (text.contains(leadsOut))
        return 0;

    static const QDir folder(test::scratchFolder());
    folder.mkdir("inner");
    for (qsizetype i = 0; i < names.size(); ++i)
        test::writeFile(folder.filePath(names[i]), parts.value(i).toUtf8());
    const Configuration configuration = Configuration::read(folder.path());
    configuration.hasBackend();
    configuration.sensitiveVariables();
    checkSlipstream(configuration);
    return 0;
}
