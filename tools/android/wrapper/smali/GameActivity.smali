# A WebView that fills the screen, and the few things that a page cannot do for itself. It decides nothing: the logic
# is in ../page, where bridge.ts declares the methods that are marked JavascriptInterface here.
# In smali, because Debian has no dexer. p0 is `this`, p1 and up are the parameters, and v0 and up are locals.
.class public Lcom/westwardidle/wrapper/GameActivity;
.super Landroid/app/Activity;

# Null until the activity first resumes, and again if the page dies behind the player's back.
.field private web:Landroid/webkit/WebView;
.field private resumed:Z
# The copy of the page's storage.
.field private copy:Landroid/content/SharedPreferences;
# The document that was picked last. The page's calls come on a thread of their own.
.field private volatile picked:Landroid/net/Uri;
# How the picker closed, until a page takes it.
.field private volatile answer:Ljava/lang/String;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    return-void
.end method

# ---- Called by Android

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 2
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V

    const-string v0, "storage"
    const/4 v1, 0x0    # MODE_PRIVATE
    invoke-virtual {p0, v0, v1}, Landroid/app/Activity;->getSharedPreferences(Ljava/lang/String;I)Landroid/content/SharedPreferences;
    move-result-object v0
    iput-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->copy:Landroid/content/SharedPreferences;
    return-void
.end method

# A paused WebView's document is hidden, on which the game saves and falls silent.
.method protected onPause()V
    .locals 1
    const/4 v0, 0x0
    iput-boolean v0, p0, Lcom/westwardidle/wrapper/GameActivity;->resumed:Z
    iget-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->onPause()V
    invoke-super {p0}, Landroid/app/Activity;->onPause()V
    return-void
.end method

.method protected onResume()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onResume()V
    const/4 v0, 0x1
    iput-boolean v0, p0, Lcom/westwardidle/wrapper/GameActivity;->resumed:Z
    iget-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :open
    invoke-virtual {v0}, Landroid/webkit/WebView;->onResume()V
    return-void
    :open
    invoke-direct {p0}, Lcom/westwardidle/wrapper/GameActivity;->openPage()V
    return-void
.end method

# The process outlives the activity, and a page left running in it would save over the next one's game.
.method protected onDestroy()V
    .locals 0
    invoke-direct {p0}, Lcom/westwardidle/wrapper/GameActivity;->closePage()V
    invoke-super {p0}, Landroid/app/Activity;->onDestroy()V
    return-void
.end method

# Written so that it leaves the app even on a WebView too old to run the wrapper's script.
.method public onBackPressed()V
    .locals 1
    const-string v0, "dispatchEvent(new Event('android-back', {cancelable: true})) && android.quit()"
    invoke-direct {p0, v0}, Lcom/westwardidle/wrapper/GameActivity;->tellPage(Ljava/lang/String;)V
    return-void
.end method

# The picker has closed. It returns no intent if it was cancelled. In a new process, this comes before onResume.
.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 1
    const-string v0, "cancelled"
    if-eqz p3, :tell
    invoke-virtual {p3}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v0
    iput-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->picked:Landroid/net/Uri;
    const-string v0, "picked"
    :tell
    iput-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->answer:Ljava/lang/String;
    const-string v0, "dispatchEvent(new Event('android-answered'))"
    invoke-direct {p0, v0}, Lcom/westwardidle/wrapper/GameActivity;->tellPage(Ljava/lang/String;)V
    return-void
.end method

# ---- The page

# A WebView whose renderer has gone is of no more use. Out of sight, the next one waits: memory is short.
.method replacePage()V
    .locals 1
    invoke-direct {p0}, Lcom/westwardidle/wrapper/GameActivity;->closePage()V
    iget-boolean v0, p0, Lcom/westwardidle/wrapper/GameActivity;->resumed:Z
    if-eqz v0, :done
    invoke-direct {p0}, Lcom/westwardidle/wrapper/GameActivity;->openPage()V
    :done
    return-void
.end method

.method private openPage()V
    .locals 3
    new-instance v0, Landroid/webkit/WebView;
    invoke-direct {v0, p0}, Landroid/webkit/WebView;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->getSettings()Landroid/webkit/WebSettings;
    move-result-object v1
    const/4 v2, 0x1
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setJavaScriptEnabled(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setDomStorageEnabled(Z)V

    new-instance v1, Lcom/westwardidle/wrapper/PageClient;
    invoke-direct {v1, p0}, Lcom/westwardidle/wrapper/PageClient;-><init>(Lcom/westwardidle/wrapper/GameActivity;)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebViewClient(Landroid/webkit/WebViewClient;)V
    const-string v1, "android"
    invoke-virtual {v0, p0, v1}, Landroid/webkit/WebView;->addJavascriptInterface(Ljava/lang/Object;Ljava/lang/String;)V

    invoke-virtual {p0, v0}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V
    # Android reserves this host for an app's own files. The save belongs to the origin: never change it.
    const-string v1, "https://appassets.androidplatform.net/index.html"
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->loadUrl(Ljava/lang/String;)V
    return-void
.end method

# A WebView must be off the screen before it is destroyed.
.method private closePage()V
    .locals 2
    iget-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    new-instance v1, Landroid/view/View;
    invoke-direct {v1, p0}, Landroid/view/View;-><init>(Landroid/content/Context;)V
    invoke-virtual {p0, v1}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V
    invoke-virtual {v0}, Landroid/webkit/WebView;->destroy()V
    const/4 v0, 0x0
    iput-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->web:Landroid/webkit/WebView;
    :done
    return-void
.end method

.method private tellPage(Ljava/lang/String;)V
    .locals 2
    iget-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    const/4 v1, 0x0    # no callback
    invoke-virtual {v0, p1, v1}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    :done
    return-void
.end method

# ---- Called by the page. The WebView throws an exception from these on into the calling script.

.method public keep(Ljava/lang/String;Ljava/lang/String;)V
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->copy:Landroid/content/SharedPreferences;
    invoke-interface {v0}, Landroid/content/SharedPreferences;->edit()Landroid/content/SharedPreferences$Editor;
    move-result-object v0
    invoke-interface {v0, p1, p2}, Landroid/content/SharedPreferences$Editor;->putString(Ljava/lang/String;Ljava/lang/String;)Landroid/content/SharedPreferences$Editor;
    invoke-interface {v0}, Landroid/content/SharedPreferences$Editor;->apply()V
    return-void
.end method

.method public kept()Ljava/lang/String;
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->copy:Landroid/content/SharedPreferences;
    invoke-interface {v0}, Landroid/content/SharedPreferences;->getAll()Ljava/util/Map;
    move-result-object v0
    new-instance v1, Lorg/json/JSONObject;
    invoke-direct {v1, v0}, Lorg/json/JSONObject;-><init>(Ljava/util/Map;)V
    invoke-virtual {v1}, Lorg/json/JSONObject;->toString()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public copyText(Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    const-string v0, "clipboard"
    invoke-virtual {p0, v0}, Landroid/app/Activity;->getSystemService(Ljava/lang/String;)Ljava/lang/Object;
    move-result-object v0
    check-cast v0, Landroid/content/ClipboardManager;
    const-string v1, ""    # no label
    invoke-static {v1, p1}, Landroid/content/ClipData;->newPlainText(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;
    move-result-object v1
    invoke-virtual {v0, v1}, Landroid/content/ClipboardManager;->setPrimaryClip(Landroid/content/ClipData;)V
    return-void
.end method

# pick(action, type, name) opens the system's document picker, which needs no permission.
.method public pick(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    new-instance v0, Landroid/content/Intent;
    invoke-direct {v0, p1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "android.intent.category.OPENABLE"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;
    invoke-virtual {v0, p2}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.extra.TITLE"
    invoke-virtual {v0, v1, p3}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    const/4 v1, 0x1    # the request code
    invoke-virtual {p0, v0, v1}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    return-void
.end method

.method public takeAnswer()Ljava/lang/String;
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lcom/westwardidle/wrapper/GameActivity;->answer:Ljava/lang/String;
    if-eqz v0, :done
    const/4 v1, 0x0
    iput-object v1, p0, Lcom/westwardidle/wrapper/GameActivity;->answer:Ljava/lang/String;
    :done
    return-object v0
.end method

.method public writePicked(Ljava/lang/String;)V
    .locals 3
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    invoke-virtual {p0}, Landroid/app/Activity;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    iget-object v1, p0, Lcom/westwardidle/wrapper/GameActivity;->picked:Landroid/net/Uri;
    const-string v2, "wt"    # plain "w" may leave the tail of a longer file
    invoke-virtual {v0, v1, v2}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v0
    invoke-virtual {p1}, Ljava/lang/String;->getBytes()[B    # Android's default charset is UTF-8
    move-result-object v1
    invoke-virtual {v0, v1}, Ljava/io/OutputStream;->write([B)V
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    return-void
.end method

# readPicked(most) stops after that many characters, in case what was picked is a film.
.method public readPicked(I)Ljava/lang/String;
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    invoke-virtual {p0}, Landroid/app/Activity;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    iget-object v1, p0, Lcom/westwardidle/wrapper/GameActivity;->picked:Landroid/net/Uri;
    invoke-virtual {v0, v1}, Landroid/content/ContentResolver;->openInputStream(Landroid/net/Uri;)Ljava/io/InputStream;
    move-result-object v0
    new-instance v1, Ljava/util/Scanner;
    invoke-direct {v1, v0}, Ljava/util/Scanner;-><init>(Ljava/io/InputStream;)V
    const-string v0, "(?s).*"
    invoke-virtual {v1, v0, p1}, Ljava/util/Scanner;->findWithinHorizon(Ljava/lang/String;I)Ljava/lang/String;
    move-result-object v0
    invoke-virtual {v1}, Ljava/util/Scanner;->close()V
    return-object v0
.end method

.method public toast(Ljava/lang/String;)V
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    const/4 v0, 0x1    # LENGTH_LONG
    invoke-static {p0, p1, v0}, Landroid/widget/Toast;->makeText(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;
    move-result-object v0
    invoke-virtual {v0}, Landroid/widget/Toast;->show()V
    return-void
.end method

.method public quit()V
    .locals 0
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    invoke-virtual {p0}, Landroid/app/Activity;->finish()V
    return-void
.end method
