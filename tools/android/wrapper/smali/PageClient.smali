# What the WebView asks of the app. It is apart from the activity only because Android wants a subclass of WebViewClient.
.class Lcom/westwardidle/wrapper/PageClient;
.super Landroid/webkit/WebViewClient;

.field private final activity:Lcom/westwardidle/wrapper/GameActivity;

.method constructor <init>(Lcom/westwardidle/wrapper/GameActivity;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebViewClient;-><init>()V
    iput-object p1, p0, Lcom/westwardidle/wrapper/PageClient;->activity:Lcom/westwardidle/wrapper/GameActivity;
    return-void
.end method

# The page's process has crashed, or was ended for its memory. Android ends the app too, unless this returns true.
.method public onRenderProcessGone(Landroid/webkit/WebView;Landroid/webkit/RenderProcessGoneDetail;)Z
    .locals 1
    iget-object v0, p0, Lcom/westwardidle/wrapper/PageClient;->activity:Lcom/westwardidle/wrapper/GameActivity;
    invoke-virtual {v0}, Lcom/westwardidle/wrapper/GameActivity;->replacePage()V
    const/4 v0, 0x1
    return v0
.end method

# Answers every request from the APK's assets, since a page on a file: URL can use neither modules nor fetch.
.method public shouldInterceptRequest(Landroid/webkit/WebView;Landroid/webkit/WebResourceRequest;)Landroid/webkit/WebResourceResponse;
    .locals 4
    # v0: the path, without its first slash.
    invoke-interface {p2}, Landroid/webkit/WebResourceRequest;->getUrl()Landroid/net/Uri;
    move-result-object v0
    invoke-virtual {v0}, Landroid/net/Uri;->getPathSegments()Ljava/util/List;
    move-result-object v0
    const-string v1, "/"
    invoke-static {v1, v0}, Landroid/text/TextUtils;->join(Ljava/lang/CharSequence;Ljava/lang/Iterable;)Ljava/lang/String;
    move-result-object v0

    # v1: the type. A module must have the right one, which older Androids cannot guess.
    const-string v1, ".js"
    invoke-virtual {v0, v1}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v2
    const-string v1, "text/javascript"
    if-nez v2, :open
    invoke-static {v0}, Ljava/net/URLConnection;->guessContentTypeFromName(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v1

    # v2: the content, or null, which fails the request.
    :open
    iget-object v2, p0, Lcom/westwardidle/wrapper/PageClient;->activity:Lcom/westwardidle/wrapper/GameActivity;
    invoke-virtual {v2}, Landroid/app/Activity;->getAssets()Landroid/content/res/AssetManager;
    move-result-object v2
    :try
    invoke-virtual {v2, v0}, Landroid/content/res/AssetManager;->open(Ljava/lang/String;)Ljava/io/InputStream;
    move-result-object v2
    :tried
    .catch Ljava/io/IOException; {:try .. :tried} :missing
    goto :answer
    :missing
    const/4 v2, 0x0

    :answer
    new-instance v0, Landroid/webkit/WebResourceResponse;
    const-string v3, "utf-8"
    invoke-direct {v0, v1, v3, v2}, Landroid/webkit/WebResourceResponse;-><init>(Ljava/lang/String;Ljava/lang/String;Ljava/io/InputStream;)V
    return-object v0
.end method
