package android.webkit;

import android.content.Context;
import fake.Device;

public class WebView extends android.view.View {
  public WebViewClient client;
  public Object bridge;

  public WebView(Context context) { super(context); }
  public WebSettings getSettings() { return new WebSettings() {}; }
  public void setWebViewClient(WebViewClient client) { this.client = client; }
  public void loadUrl(String url) { Device.log("load " + url); }
  public void evaluateJavascript(String script, ValueCallback<String> done) { Device.log(script); }
  public void onPause() { Device.log("page hidden"); }
  public void onResume() { Device.log("page shown"); }
  public void destroy() { Device.log(Device.shown == this ? "destroyed while on screen" : "page destroyed"); }

  public void addJavascriptInterface(Object bridge, String name) {
    this.bridge = bridge;
    Device.log("window." + name);
  }
}
