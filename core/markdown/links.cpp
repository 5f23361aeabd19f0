#include "core/markdown/links.h"

#include "core/files/paths.h"

#include <QUrl>

namespace muster::markdown {

LinkTarget resolveLink(const QString &address, const LinkScope &scope)
{
    const QUrl url(address);
    if (url.scheme() == u"http" || url.scheme() == u"https")
        return {.kind = LinkTarget::Web};
    if (!url.isValid() || !url.scheme().isEmpty() || !url.host().isEmpty())
        return {};
    const QString fragment = url.fragment(QUrl::FullyDecoded);
    if (url.path().isEmpty())
        return {.kind = LinkTarget::Anchor, .fragment = fragment};
    if (scope.root.isEmpty())
        return {};

    // Agents also write absolute paths, which already start with the root.
    const QString start = isInside(url.path(), scope.root) ? QString()
                          : url.path().startsWith(u'/')    ? scope.root
                                                           : scope.folder + u'/';
    const QString path = resolvePath(start + url.path());
    if (!isInside(path, resolvePath(scope.root)))
        return {};
    return {LinkTarget::File, path, fragment};
}

QString headingAnchor(const QString &title)
{
    QString anchor = title.trimmed().toLower().replace(u' ', u'-');
    return anchor.removeIf([](QChar c) { return !c.isLetterOrNumber() && c != u'-' && c != u'_'; });
}

} // namespace muster::markdown
