package android.webkit;

public class WebViewClient {
  public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) { return null; }

  /** On false, Android ends the app. */
  public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) { return false; }
}
