var o9=Object.defineProperty;var a9=Object.getOwnPropertyDescriptor;var d=(L,V,C,H)=>{for(var e=H>1?void 0:H?a9(V,C):V,r=L.length-1,t;r>=0;r--)(t=L[r])&&(e=(H?t(V,C,e):t(e))||e);return H&&e&&o9(V,C,e),e};var x5=globalThis,c5=x5.ShadowRoot&&(x5.ShadyCSS===void 0||x5.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,n3=Symbol(),s0=new WeakMap,F2=class{constructor(V,C,H){if(this._$cssResult$=!0,H!==n3)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=V,this.t=C}get styleSheet(){let V=this.o,C=this.t;if(c5&&V===void 0){let H=C!==void 0&&C.length===1;H&&(V=s0.get(C)),V===void 0&&((this.o=V=new CSSStyleSheet).replaceSync(this.cssText),H&&s0.set(C,V))}return V}toString(){return this.cssText}},p0=L=>new F2(typeof L=="string"?L:L+"",void 0,n3),m=(L,...V)=>{let C=L.length===1?L[0]:V.reduce((H,e,r)=>H+(t=>{if(t._$cssResult$===!0)return t.cssText;if(typeof t=="number")return t;throw Error("Value passed to 'css' function must be a 'css' function result: "+t+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+L[r+1],L[0]);return new F2(C,L,n3)},m0=(L,V)=>{if(c5)L.adoptedStyleSheets=V.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of V){let H=document.createElement("style"),e=x5.litNonce;e!==void 0&&H.setAttribute("nonce",e),H.textContent=C.cssText,L.appendChild(H)}},A3=c5?L=>L:L=>L instanceof CSSStyleSheet?(V=>{let C="";for(let H of V.cssRules)C+=H.cssText;return p0(C)})(L):L;var{is:n9,defineProperty:A9,getOwnPropertyDescriptor:d9,getOwnPropertyNames:s9,getOwnPropertySymbols:p9,getPrototypeOf:m9}=Object,u5=globalThis,l0=u5.trustedTypes,l9=l0?l0.emptyScript:"",v9=u5.reactiveElementPolyfillSupport,D2=(L,V)=>L,_2={toAttribute(L,V){switch(V){case Boolean:L=L?l9:null;break;case Object:case Array:L=L==null?L:JSON.stringify(L)}return L},fromAttribute(L,V){let C=L;switch(V){case Boolean:C=L!==null;break;case Number:C=L===null?null:Number(L);break;case Object:case Array:try{C=JSON.parse(L)}catch{C=null}}return C}},Z5=(L,V)=>!n9(L,V),v0={attribute:!0,type:String,converter:_2,reflect:!1,useDefault:!1,hasChanged:Z5};Symbol.metadata??=Symbol("metadata"),u5.litPropertyMetadata??=new WeakMap;var v1=class extends HTMLElement{static addInitializer(V){this._$Ei(),(this.l??=[]).push(V)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(V,C=v0){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(V)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(V,C),!C.noAccessor){let H=Symbol(),e=this.getPropertyDescriptor(V,H,C);e!==void 0&&A9(this.prototype,V,e)}}static getPropertyDescriptor(V,C,H){let{get:e,set:r}=d9(this.prototype,V)??{get(){return this[C]},set(t){this[C]=t}};return{get:e,set(t){let i=e?.call(this);r?.call(this,t),this.requestUpdate(V,i,H)},configurable:!0,enumerable:!0}}static getPropertyOptions(V){return this.elementProperties.get(V)??v0}static _$Ei(){if(this.hasOwnProperty(D2("elementProperties")))return;let V=m9(this);V.finalize(),V.l!==void 0&&(this.l=[...V.l]),this.elementProperties=new Map(V.elementProperties)}static finalize(){if(this.hasOwnProperty(D2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(D2("properties"))){let C=this.properties,H=[...s9(C),...p9(C)];for(let e of H)this.createProperty(e,C[e])}let V=this[Symbol.metadata];if(V!==null){let C=litPropertyMetadata.get(V);if(C!==void 0)for(let[H,e]of C)this.elementProperties.set(H,e)}this._$Eh=new Map;for(let[C,H]of this.elementProperties){let e=this._$Eu(C,H);e!==void 0&&this._$Eh.set(e,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(V){let C=[];if(Array.isArray(V)){let H=new Set(V.flat(1/0).reverse());for(let e of H)C.unshift(A3(e))}else V!==void 0&&C.push(A3(V));return C}static _$Eu(V,C){let H=C.attribute;return H===!1?void 0:typeof H=="string"?H:typeof V=="string"?V.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(V=>this.enableUpdating=V),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(V=>V(this))}addController(V){(this._$EO??=new Set).add(V),this.renderRoot!==void 0&&this.isConnected&&V.hostConnected?.()}removeController(V){this._$EO?.delete(V)}_$E_(){let V=new Map,C=this.constructor.elementProperties;for(let H of C.keys())this.hasOwnProperty(H)&&(V.set(H,this[H]),delete this[H]);V.size>0&&(this._$Ep=V)}createRenderRoot(){let V=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return m0(V,this.constructor.elementStyles),V}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(V=>V.hostConnected?.())}enableUpdating(V){}disconnectedCallback(){this._$EO?.forEach(V=>V.hostDisconnected?.())}attributeChangedCallback(V,C,H){this._$AK(V,H)}_$ET(V,C){let H=this.constructor.elementProperties.get(V),e=this.constructor._$Eu(V,H);if(e!==void 0&&H.reflect===!0){let r=(H.converter?.toAttribute!==void 0?H.converter:_2).toAttribute(C,H.type);this._$Em=V,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(V,C){let H=this.constructor,e=H._$Eh.get(V);if(e!==void 0&&this._$Em!==e){let r=H.getPropertyOptions(e),t=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:_2;this._$Em=e;let i=t.fromAttribute(C,r.type);this[e]=i??this._$Ej?.get(e)??i,this._$Em=null}}requestUpdate(V,C,H,e=!1,r){if(V!==void 0){let t=this.constructor;if(e===!1&&(r=this[V]),H??=t.getPropertyOptions(V),!((H.hasChanged??Z5)(r,C)||H.useDefault&&H.reflect&&r===this._$Ej?.get(V)&&!this.hasAttribute(t._$Eu(V,H))))return;this.C(V,C,H)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(V,C,{useDefault:H,reflect:e,wrapped:r},t){H&&!(this._$Ej??=new Map).has(V)&&(this._$Ej.set(V,t??C??this[V]),r!==!0||t!==void 0)||(this._$AL.has(V)||(this.hasUpdated||H||(C=void 0),this._$AL.set(V,C)),e===!0&&this._$Em!==V&&(this._$Eq??=new Set).add(V))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let V=this.scheduleUpdate();return V!=null&&await V,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let H=this.constructor.elementProperties;if(H.size>0)for(let[e,r]of H){let{wrapped:t}=r,i=this[e];t!==!0||this._$AL.has(e)||i===void 0||this.C(e,void 0,r,i)}}let V=!1,C=this._$AL;try{V=this.shouldUpdate(C),V?(this.willUpdate(C),this._$EO?.forEach(H=>H.hostUpdate?.()),this.update(C)):this._$EM()}catch(H){throw V=!1,this._$EM(),H}V&&this._$AE(C)}willUpdate(V){}_$AE(V){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(V)),this.updated(V)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(V){return!0}update(V){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(V){}firstUpdated(V){}};v1.elementStyles=[],v1.shadowRootOptions={mode:"open"},v1[D2("elementProperties")]=new Map,v1[D2("finalized")]=new Map,v9?.({ReactiveElement:v1}),(u5.reactiveElementVersions??=[]).push("2.1.2");var s3=globalThis,x0=L=>L,h5=s3.trustedTypes,c0=h5?h5.createPolicy("lit-html",{createHTML:L=>L}):void 0,p3="$lit$",x1=`lit$${Math.random().toFixed(9).slice(2)}$`,m3="?"+x1,x9=`<${m3}>`,G1=document,W2=()=>G1.createComment(""),z2=L=>L===null||typeof L!="object"&&typeof L!="function",l3=Array.isArray,f0=L=>l3(L)||typeof L?.[Symbol.iterator]=="function",d3=`[ 	
\f\r]`,N2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,u0=/-->/g,Z0=/>/g,z1=RegExp(`>|${d3}(?:([^\\s"'>=/]+)(${d3}*=${d3}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),h0=/'/g,S0=/"/g,O0=/^(?:script|style|textarea|title)$/i,v3=L=>(V,...C)=>({_$litType$:L,strings:V,values:C}),M=v3(1),Q1=v3(2),w0=v3(3),I=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),g0=new WeakMap,I1=G1.createTreeWalker(G1,129);function b0(L,V){if(!l3(L)||!L.hasOwnProperty("raw"))throw Error("invalid template strings array");return c0!==void 0?c0.createHTML(V):V}var k0=(L,V)=>{let C=L.length-1,H=[],e,r=V===2?"<svg>":V===3?"<math>":"",t=N2;for(let i=0;i<C;i++){let o=L[i],n,x,s=-1,S=0;for(;S<o.length&&(t.lastIndex=S,x=t.exec(o),x!==null);)S=t.lastIndex,t===N2?x[1]==="!--"?t=u0:x[1]!==void 0?t=Z0:x[2]!==void 0?(O0.test(x[2])&&(e=RegExp("</"+x[2],"g")),t=z1):x[3]!==void 0&&(t=z1):t===z1?x[0]===">"?(t=e??N2,s=-1):x[1]===void 0?s=-2:(s=t.lastIndex-x[2].length,n=x[1],t=x[3]===void 0?z1:x[3]==='"'?S0:h0):t===S0||t===h0?t=z1:t===u0||t===Z0?t=N2:(t=z1,e=void 0);let f=t===z1&&L[i+1].startsWith("/>")?" ":"";r+=t===N2?o+x9:s>=0?(H.push(n),o.slice(0,s)+p3+o.slice(s)+x1+f):o+x1+(s===-2?i:f)}return[b0(L,r+(L[C]||"<?>")+(V===2?"</svg>":V===3?"</math>":"")),H]},I2=class L{constructor({strings:V,_$litType$:C},H){let e;this.parts=[];let r=0,t=0,i=V.length-1,o=this.parts,[n,x]=k0(V,C);if(this.el=L.createElement(n,H),I1.currentNode=this.el.content,C===2||C===3){let s=this.el.content.firstChild;s.replaceWith(...s.childNodes)}for(;(e=I1.nextNode())!==null&&o.length<i;){if(e.nodeType===1){if(e.hasAttributes())for(let s of e.getAttributeNames())if(s.endsWith(p3)){let S=x[t++],f=e.getAttribute(s).split(x1),R=/([.?@])?(.*)/.exec(S);o.push({type:1,index:r,name:R[2],strings:f,ctor:R[1]==="."?g5:R[1]==="?"?f5:R[1]==="@"?O5:j1}),e.removeAttribute(s)}else s.startsWith(x1)&&(o.push({type:6,index:r}),e.removeAttribute(s));if(O0.test(e.tagName)){let s=e.textContent.split(x1),S=s.length-1;if(S>0){e.textContent=h5?h5.emptyScript:"";for(let f=0;f<S;f++)e.append(s[f],W2()),I1.nextNode(),o.push({type:2,index:++r});e.append(s[S],W2())}}}else if(e.nodeType===8)if(e.data===m3)o.push({type:2,index:r});else{let s=-1;for(;(s=e.data.indexOf(x1,s+1))!==-1;)o.push({type:7,index:r}),s+=x1.length-1}r++}}static createElement(V,C){let H=G1.createElement("template");return H.innerHTML=V,H}};function U1(L,V,C=L,H){if(V===I)return V;let e=H!==void 0?C._$Co?.[H]:C._$Cl,r=z2(V)?void 0:V._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(L),e._$AT(L,C,H)),H!==void 0?(C._$Co??=[])[H]=e:C._$Cl=e),e!==void 0&&(V=U1(L,e._$AS(L,V.values),e,H)),V}var S5=class{constructor(V,C){this._$AV=[],this._$AN=void 0,this._$AD=V,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(V){let{el:{content:C},parts:H}=this._$AD,e=(V?.creationScope??G1).importNode(C,!0);I1.currentNode=e;let r=I1.nextNode(),t=0,i=0,o=H[0];for(;o!==void 0;){if(t===o.index){let n;o.type===2?n=new M2(r,r.nextSibling,this,V):o.type===1?n=new o.ctor(r,o.name,o.strings,this,V):o.type===6&&(n=new w5(r,this,V)),this._$AV.push(n),o=H[++i]}t!==o?.index&&(r=I1.nextNode(),t++)}return I1.currentNode=G1,e}p(V){let C=0;for(let H of this._$AV)H!==void 0&&(H.strings!==void 0?(H._$AI(V,H,C),C+=H.strings.length-2):H._$AI(V[C])),C++}},M2=class L{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(V,C,H,e){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=V,this._$AB=C,this._$AM=H,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let V=this._$AA.parentNode,C=this._$AM;return C!==void 0&&V?.nodeType===11&&(V=C.parentNode),V}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(V,C=this){V=U1(this,V,C),z2(V)?V===a||V==null||V===""?(this._$AH!==a&&this._$AR(),this._$AH=a):V!==this._$AH&&V!==I&&this._(V):V._$litType$!==void 0?this.$(V):V.nodeType!==void 0?this.T(V):f0(V)?this.k(V):this._(V)}O(V){return this._$AA.parentNode.insertBefore(V,this._$AB)}T(V){this._$AH!==V&&(this._$AR(),this._$AH=this.O(V))}_(V){this._$AH!==a&&z2(this._$AH)?this._$AA.nextSibling.data=V:this.T(G1.createTextNode(V)),this._$AH=V}$(V){let{values:C,_$litType$:H}=V,e=typeof H=="number"?this._$AC(V):(H.el===void 0&&(H.el=I2.createElement(b0(H.h,H.h[0]),this.options)),H);if(this._$AH?._$AD===e)this._$AH.p(C);else{let r=new S5(e,this),t=r.u(this.options);r.p(C),this.T(t),this._$AH=r}}_$AC(V){let C=g0.get(V.strings);return C===void 0&&g0.set(V.strings,C=new I2(V)),C}k(V){l3(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,H,e=0;for(let r of V)e===C.length?C.push(H=new L(this.O(W2()),this.O(W2()),this,this.options)):H=C[e],H._$AI(r),e++;e<C.length&&(this._$AR(H&&H._$AB.nextSibling,e),C.length=e)}_$AR(V=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);V!==this._$AB;){let H=x0(V).nextSibling;x0(V).remove(),V=H}}setConnected(V){this._$AM===void 0&&(this._$Cv=V,this._$AP?.(V))}},j1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(V,C,H,e,r){this.type=1,this._$AH=a,this._$AN=void 0,this.element=V,this.name=C,this._$AM=e,this.options=r,H.length>2||H[0]!==""||H[1]!==""?(this._$AH=Array(H.length-1).fill(new String),this.strings=H):this._$AH=a}_$AI(V,C=this,H,e){let r=this.strings,t=!1;if(r===void 0)V=U1(this,V,C,0),t=!z2(V)||V!==this._$AH&&V!==I,t&&(this._$AH=V);else{let i=V,o,n;for(V=r[0],o=0;o<r.length-1;o++)n=U1(this,i[H+o],C,o),n===I&&(n=this._$AH[o]),t||=!z2(n)||n!==this._$AH[o],n===a?V=a:V!==a&&(V+=(n??"")+r[o+1]),this._$AH[o]=n}t&&!e&&this.j(V)}j(V){V===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,V??"")}},g5=class extends j1{constructor(){super(...arguments),this.type=3}j(V){this.element[this.name]=V===a?void 0:V}},f5=class extends j1{constructor(){super(...arguments),this.type=4}j(V){this.element.toggleAttribute(this.name,!!V&&V!==a)}},O5=class extends j1{constructor(V,C,H,e,r){super(V,C,H,e,r),this.type=5}_$AI(V,C=this){if((V=U1(this,V,C,0)??a)===I)return;let H=this._$AH,e=V===a&&H!==a||V.capture!==H.capture||V.once!==H.once||V.passive!==H.passive,r=V!==a&&(H===a||e);e&&this.element.removeEventListener(this.name,this,H),r&&this.element.addEventListener(this.name,this,V),this._$AH=V}handleEvent(V){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,V):this._$AH.handleEvent(V)}},w5=class{constructor(V,C,H){this.element=V,this.type=6,this._$AN=void 0,this._$AM=C,this.options=H}get _$AU(){return this._$AM._$AU}_$AI(V){U1(this,V)}},y0={M:p3,P:x1,A:m3,C:1,L:k0,R:S5,D:f0,V:U1,I:M2,H:j1,N:f5,U:O5,B:g5,F:w5},c9=s3.litHtmlPolyfillSupport;c9?.(I2,M2),(s3.litHtmlVersions??=[]).push("3.3.3");var E0=(L,V,C)=>{let H=C?.renderBefore??V,e=H._$litPart$;if(e===void 0){let r=C?.renderBefore??null;H._$litPart$=e=new M2(V.insertBefore(W2(),r),r,void 0,C??{})}return e._$AI(L),e};var x3=globalThis,X=class extends v1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let V=super.createRenderRoot();return this.renderOptions.renderBefore??=V.firstChild,V}update(V){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(V),this._$Do=E0(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return I}};X._$litElement$=!0,X.finalized=!0,x3.litElementHydrateSupport?.({LitElement:X});var u9=x3.litElementPolyfillSupport;u9?.({LitElement:X});(x3.litElementVersions??=[]).push("4.2.2");var l=L=>(V,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(L,V)}):customElements.define(L,V)};var Z9={attribute:!0,type:String,converter:_2,reflect:!1,hasChanged:Z5},h9=(L=Z9,V,C)=>{let{kind:H,metadata:e}=C,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),H==="setter"&&((L=Object.create(L)).wrapped=!0),r.set(C.name,L),H==="accessor"){let{name:t}=C;return{set(i){let o=V.get.call(this);V.set.call(this,i),this.requestUpdate(t,o,L,!0,i)},init(i){return i!==void 0&&this.C(t,void 0,L,i),i}}}if(H==="setter"){let{name:t}=C;return function(i){let o=this[t];V.call(this,i),this.requestUpdate(t,o,L,!0,i)}}throw Error("Unsupported decorator location: "+H)};function u(L){return(V,C)=>typeof C=="object"?h9(L,V,C):((H,e,r)=>{let t=e.hasOwnProperty(r);return e.constructor.createProperty(r,H),t?Object.getOwnPropertyDescriptor(e,r):void 0})(L,V,C)}function Z(L){return u({...L,state:!0,attribute:!1})}var q1=(L,V,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof V!="object"&&Object.defineProperty(L,V,C),C);function k1(L,V){return(C,H,e)=>{let r=t=>t.renderRoot?.querySelector(L)??null;if(V){let{get:t,set:i}=typeof H=="object"?C:e??(()=>{let o=Symbol();return{get(){return this[o]},set(n){this[o]=n}}})();return q1(C,H,{get(){let o=t.call(this);return o===void 0&&(o=r(this),(o!==null||this.hasUpdated)&&i.call(this,o)),o}})}return q1(C,H,{get(){return r(this)}})}}var c1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},i2=L=>(...V)=>({_$litDirective$:L,values:V}),y1=class{constructor(V){}get _$AU(){return this._$AM._$AU}_$AT(V,C,H){this._$Ct=V,this._$AM=C,this._$Ci=H}_$AS(V,C){return this.update(V,C)}update(V,C){return this.render(...C)}};var{I:S9}=y0,T0=L=>L;var B0=L=>L.strings===void 0,P0=()=>document.createComment(""),o2=(L,V,C)=>{let H=L._$AA.parentNode,e=V===void 0?L._$AB:V._$AA;if(C===void 0){let r=H.insertBefore(P0(),e),t=H.insertBefore(P0(),e);C=new S9(r,t,L,L.options)}else{let r=C._$AB.nextSibling,t=C._$AM,i=t!==L;if(i){let o;C._$AQ?.(L),C._$AM=L,C._$AP!==void 0&&(o=L._$AU)!==t._$AU&&C._$AP(o)}if(r!==e||i){let o=C._$AA;for(;o!==r;){let n=T0(o).nextSibling;T0(H).insertBefore(o,e),o=n}}}return C},E1=(L,V,C=L)=>(L._$AI(V,C),L),g9={},a2=(L,V=g9)=>L._$AH=V,$0=L=>L._$AH,b5=L=>{L._$AR(),L._$AA.remove()};var k5=i2(class extends y1{constructor(){super(...arguments),this.key=a}render(L,V){return this.key=L,V}update(L,[V,C]){return V!==this.key&&(a2(L),this.key=V),C}});var F0=Symbol.for(""),f9=L=>{if(L?.r===F0)return L?._$litStatic$};var u1=(L,...V)=>({_$litStatic$:V.reduce((C,H,e)=>C+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(H)+L[e+1],L[0]),r:F0}),R0=new Map,c3=L=>(V,...C)=>{let H=C.length,e,r,t=[],i=[],o,n=0,x=!1;for(;n<H;){for(o=V[n];n<H&&(r=C[n],(e=f9(r))!==void 0);)o+=e+V[++n],x=!0;n!==H&&i.push(r),t.push(o),n++}if(n===H&&t.push(V[H]),x){let s=t.join("$$lit$$");(V=R0.get(s))===void 0&&(t.raw=t,R0.set(s,V=t)),C=i}return L(V,...C)},D0=c3(M),X8=c3(Q1),CC=c3(w0);var u3="en";function _0(L){u3=L}function A(L){let V=(H,e={})=>{let r=L[H][/^(de|gsw)\b/.test(u3)?1:0].split("|");return((e.count===1?r[0]:r.at(-1))??"").replace(/{(\w+)}/g,(i,o)=>{let n=e[o]??"";return typeof n=="number"?n.toLocaleString(u3):n})},C=H=>Object.hasOwn(L,H);return Object.assign(V,{has:C,or:H=>C(H)?V(H):H})}var Z3="/eve-assist",N0=A({offline:["There is no connection to Home Assistant.","Keine Verbindung zu Home Assistant."],unauthorized:["This is for administrators.","Das d\xFCrfen nur Administratoren."]}),y5=class{constructor(V,C,H){this.hass=V;this.entryId=C;this.shell=H;this.listeners=new Set;this.acting=new Set;this.unanswered=0}get isAdmin(){return this.hass.user.is_admin}get isIdle(){return this.unanswered===0}async call(V,C={}){let H=Object.entries(C).filter(([,t])=>(t??"")!==""),e=`eve_assist/${V}`,r={...Object.fromEntries(H),type:e,entry_id:this.entryId};this.unanswered++;try{return await this.hass.callWS(r)}finally{this.unanswered--}}async act(V,C={}){let H=JSON.stringify([V,C]);if(!this.acting.has(H)){this.acting.add(H);try{return await this.call(V,C)}catch(e){this.shell.toast({text:await this.explain(e)});return}finally{this.acting.delete(H)}}}async explain(V){let C=V??{};if(C.code==="unauthorized")return N0("unauthorized");let{translation_domain:H,translation_key:e}=C;if(!H||!e)return C.message??N0("offline");let r=await this.hass.loadBackendTranslation("exceptions",H),t=`component.${H}.exceptions.${e}.message`;return r(t,C.translation_placeholders)||(C.message??e)}listen(V,C){let H=e=>{(!e||e.some(r=>V.includes(r)))&&C()};return this.listeners.add(H),()=>this.listeners.delete(H)}announce(V){for(let C of this.listeners)C(V)}};function p(L,V={}){let C=Object.entries(V).filter(H=>!!H[1]);return`${Z3}/${L}${C.length?`?${new URLSearchParams(C)}`:""}`}function M1(L,V=!1,C=null){V?history.replaceState({...history.state,...C},"",L):history.pushState(C,"",L),window.dispatchEvent(new CustomEvent("location-changed",{detail:{replace:V}}))}var E5="eve-assist-entry";function W0(){try{return sessionStorage.getItem(E5)??localStorage.getItem(E5)??""}catch{return""}}function z0(L){try{sessionStorage.setItem(E5,L),localStorage.setItem(E5,L)}catch{}}function O9(L){return!(L instanceof HTMLButtonElement)||"repeats"in L.dataset?!1:L.getRootNode().host.localName.startsWith("eve-")}function I0(L){let V=!1,C=H=>{H.detail<2?V=H.composedPath().some(O9):V&&(H.preventDefault(),H.stopPropagation())};L.addEventListener("click",C,{capture:!0})}var T5=L=>L.themes.darkMode??matchMedia("(prefers-color-scheme: dark)").matches;var w9=50,b9=3,k9=["wheel","pointerdown","keydown"],K1=[],G2=()=>location.pathname+location.search,h3=L=>L.getBoundingClientRect().top+scrollY;function Z1(L,V){K1.at(-1)?.kept.set(L,V)}function h1(L){return K1.at(-1)?.kept.get(L)}function G0(L){return K1.findLast(({address:V})=>V.split("?")[0]===p(L))}var S3=L=>G0(L)?.address??p(L);function n2(L,V=!1){let C=G0(L),H=C&&{...C,id:U0(),kept:new Map(C.kept)};H&&K1.splice(-1,0,H),M1(S3(L),V,{evePlace:H?.id})}var U0=()=>Math.random().toString(36).slice(2);function*j0(L){for(let V of L.querySelectorAll("*"))V instanceof HTMLAnchorElement&&(yield V),V.shadowRoot&&(yield*j0(V.shadowRoot))}var P5=class{constructor(V,C){this.host=V;this.app=C;V.addController(this)}hostConnected(){this.listening=new AbortController;let V={signal:this.listening.signal,passive:!0};addEventListener("location-changed",C=>this.moved(C),V),addEventListener("popstate",()=>this.arrive(),V),addEventListener("scroll",()=>this.noteScroll(),V);for(let C of k9)addEventListener(C,()=>this.stopRestoring(),V);this.host.addEventListener("click",C=>this.noteExit(C),{...V,capture:!0}),history.scrollRestoration="manual",this.arrive()}hostUpdate(){this.place&&this.place.address!==G2()&&this.arrive()}hostDisconnected(){this.listening?.abort(),this.stopRestoring(),this.place=void 0,history.scrollRestoration="auto"}noteScroll(){this.place?.address===G2()&&!this.frame&&(this.place.scroll=scrollY)}noteExit(V){let C=V.composedPath(),H=C.find(r=>r instanceof HTMLAnchorElement);if(!this.place||!H)return;this.noteScroll();let e=C.some(r=>r instanceof Element&&r.localName==="main");this.place.exit=e?{address:H.href,top:h3(H)}:void 0}moved(V){let{place:C}=this;V.detail?.replace&&C?.address.split("?")[0]===location.pathname&&(C.address=G2()),this.arrive()}arrive(){if(this.host.requestUpdate(),!`${location.pathname}/`.startsWith(p("")))return;let V=[K1.find(({id:e})=>e===history.state?.evePlace),this.place],C={id:U0(),address:G2(),scroll:0,kept:new Map},H=V.find(e=>e?.address===G2())??C;history.state?.evePlace!==H.id&&history.replaceState({...history.state,evePlace:H.id},""),H!==this.place&&(this.place=H,K1=[...K1.filter(e=>e!==H),H].slice(-w9),this.stopRestoring(),H===C?scrollTo(0,0):this.restore(H,0))}restore(V,C){this.frame=requestAnimationFrame(()=>{scrollTo(0,V.scroll),C<b9?this.restore(V,this.app()?.isIdle?C+1:0):(this.stopRestoring(),this.returnToExit(V))})}returnToExit({exit:V,scroll:C}){let H=this.host.shadowRoot?.querySelector("main");if(!V||!H)return;let e=t=>h3(t)-V.top,[r]=[...j0(H)].filter(t=>t.href===V.address&&t.getClientRects().length).sort((t,i)=>Math.abs(e(t))-Math.abs(e(i)));r&&(r.focus({preventScroll:!0}),C&&scrollTo(0,C+e(r)),V.top=h3(r))}stopRestoring(){this.frame&&cancelAnimationFrame(this.frame),this.frame=void 0}};var B5="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var Q0="M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z";var $5="M21.33,12.91C21.42,14.46 20.71,15.95 19.44,16.86L20.21,18.35C20.44,18.8 20.47,19.33 20.27,19.8C20.08,20.27 19.69,20.64 19.21,20.8L18.42,21.05C18.25,21.11 18.06,21.14 17.88,21.14C17.37,21.14 16.89,20.91 16.56,20.5L14.44,18C13.55,17.85 12.71,17.47 12,16.9C11.5,17.05 11,17.13 10.5,17.13C9.62,17.13 8.74,16.86 8,16.34C7.47,16.5 6.93,16.57 6.38,16.56C5.59,16.57 4.81,16.41 4.08,16.11C2.65,15.47 1.7,14.07 1.65,12.5C1.57,11.78 1.69,11.05 2,10.39C1.71,9.64 1.68,8.82 1.93,8.06C2.3,7.11 3,6.32 3.87,5.82C4.45,4.13 6.08,3 7.87,3.12C9.47,1.62 11.92,1.46 13.7,2.75C14.12,2.64 14.56,2.58 15,2.58C16.36,2.55 17.65,3.15 18.5,4.22C20.54,4.75 22,6.57 22.08,8.69C22.13,9.8 21.83,10.89 21.22,11.82C21.29,12.18 21.33,12.54 21.33,12.91M16.33,11.5C16.9,11.57 17.35,12 17.35,12.57A1,1 0 0,1 16.35,13.57H15.72C15.4,14.47 14.84,15.26 14.1,15.86C14.35,15.95 14.61,16 14.87,16.07C20,16 19.4,12.87 19.4,12.82C19.34,11.39 18.14,10.27 16.71,10.33A1,1 0 0,1 15.71,9.33A1,1 0 0,1 16.71,8.33C17.94,8.36 19.12,8.82 20.04,9.63C20.09,9.34 20.12,9.04 20.12,8.74C20.06,7.5 19.5,6.42 17.25,6.21C16,3.25 12.85,4.89 12.85,5.81V5.81C12.82,6.04 13.06,6.53 13.1,6.56A1,1 0 0,1 14.1,7.56C14.1,8.11 13.65,8.56 13.1,8.56V8.56C12.57,8.54 12.07,8.34 11.67,8C11.19,8.31 10.64,8.5 10.07,8.56V8.56C9.5,8.61 9.03,8.21 9,7.66C8.92,7.1 9.33,6.61 9.88,6.56C10.04,6.54 10.82,6.42 10.82,5.79V5.79C10.82,5.13 11.07,4.5 11.5,4C10.58,3.75 9.59,4.08 8.59,5.29C6.75,5 6,5.25 5.45,7.2C4.5,7.67 4,8 3.78,9C4.86,8.78 5.97,8.87 7,9.25C7.5,9.44 7.78,10 7.59,10.54C7.4,11.06 6.82,11.32 6.3,11.13C5.57,10.81 4.75,10.79 4,11.07C3.68,11.34 3.68,11.9 3.68,12.34C3.68,13.08 4.05,13.77 4.68,14.17C5.21,14.44 5.8,14.58 6.39,14.57C6.24,14.31 6.11,14.04 6,13.76C5.81,13.22 6.1,12.63 6.64,12.44C7.18,12.25 7.77,12.54 7.96,13.08C8.36,14.22 9.38,15 10.58,15.13C11.95,15.06 13.17,14.25 13.77,13C14,11.62 15.11,11.5 16.33,11.5M18.33,18.97L17.71,17.67L17,17.83L18,19.08L18.33,18.97M13.68,10.36C13.7,9.83 13.3,9.38 12.77,9.33C12.06,9.29 11.37,9.53 10.84,10C10.27,10.58 9.97,11.38 10,12.19A1,1 0 0,0 11,13.19C11.57,13.19 12,12.74 12,12.19C12,11.92 12.07,11.65 12.23,11.43C12.35,11.33 12.5,11.28 12.66,11.28C13.21,11.31 13.68,10.9 13.68,10.36Z";var q0="M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z";var K0="M2,2H4V20H22V22H2V2M14,14.5L12,18H7.94L5.92,14.5L7.94,11H12L14,14.5M14.08,6.5L12.06,10H8L6,6.5L8,3H12.06L14.08,6.5M21.25,10.5L19.23,14H15.19L13.17,10.5L15.19,7H19.23L21.25,10.5Z";var J0="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",Y0="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z";var g3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",X0="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var C7="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var f3="M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var R5="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var F5="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var H7="M12,9A3,3 0 0,1 15,12A3,3 0 0,1 12,15A3,3 0 0,1 9,12A3,3 0 0,1 12,9M12,4.5C17,4.5 21.27,7.61 23,12C21.27,16.39 17,19.5 12,19.5C7,19.5 2.73,16.39 1,12C2.73,7.61 7,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C15.76,17.5 19.17,15.36 20.82,12C19.17,8.64 15.76,6.5 12,6.5C8.24,6.5 4.83,8.64 3.18,12Z";var V7="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z";var L7="M12.36,6L12.76,8H18V14H14.64L14.24,12H7V6H12.36M14,4H5V21H7V14H12.6L13,16H20V6H14.4";var e7="M11 15H6L13 1V9H18L11 23V15Z";var O3="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var r7="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z";var t7="M19,11C19,12.19 18.66,13.3 18.1,14.28L16.87,13.05C17.14,12.43 17.3,11.74 17.3,11H19M15,11.16L9,5.18V5A3,3 0 0,1 12,2A3,3 0 0,1 15,5V11L15,11.16M4.27,3L21,19.73L19.73,21L15.54,16.81C14.77,17.27 13.91,17.58 13,17.72V21H11V17.72C7.72,17.23 5,14.41 5,11H6.7C6.7,14 9.24,16.1 12,16.1C12.81,16.1 13.6,15.91 14.31,15.58L12.65,13.92L12,14A3,3 0 0,1 9,11V10.28L3,4.27L4.27,3Z";var M7="M19,13H5V11H19V13Z";var i7="M13,16V8H15V16H13M9,16V8H11V16H9M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z";var D5="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var _5="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var o7="M4 6.03L11.5 9.25L4 8.25L4 6.03M11.5 14.75L4 17.97V15.75L11.5 14.75M2 3L2 10L17 12L2 14L2 21L23 12L2 3Z";var a7="M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M12,6A3,3 0 0,1 15,9C15,10.31 14.17,11.42 13,11.83V14H15V16H13V18H11V11.83C9.83,11.42 9,10.31 9,9A3,3 0 0,1 12,6M12,8A1,1 0 0,0 11,9A1,1 0 0,0 12,10A1,1 0 0,0 13,9A1,1 0 0,0 12,8Z";var w3="M17,14H19V17H22V19H19V22H17V19H14V17H17V14M5,3H19C20.11,3 21,3.89 21,5V12.8C20.39,12.45 19.72,12.2 19,12.08V5H5V19H12.08C12.2,19.72 12.45,20.39 12.8,21H5C3.89,21 3,20.11 3,19V5C3,3.89 3.89,3 5,3M7,7H17V9H7V7M7,11H17V12.08C16.15,12.22 15.37,12.54 14.68,13H7V11M7,15H12V17H7V15Z";var n7="M5 12C5 13.11 4.11 14 3 14C1.9 14 1 13.11 1 12C1 10.9 1.9 10 3 10C4.11 10 5 10.9 5 12M4 2V8H2V2H4M2 22V16H4V22H2M24 6V18C24 19.11 23.11 20 22 20H10C8.9 20 8 19.11 8 18V14L6 12L8 10V6C8 4.89 8.9 4 10 4H22C23.11 4 24 4.89 24 6M22 6H10V10.83L8.83 12L10 13.17V18H22V6M12 9H20V11H12V9M12 13H18V15H12V13Z";var A7="M18 5H6V7H18M6 9H18V11H6M2 12H4V17H20V12H22V17A2 2 0 0 1 20 19H4A2 2 0 0 1 2 17M18 13H6V15H18Z";var d7="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var s7="M19,5V7H15V5H19M9,5V11H5V5H9M19,13V19H15V13H19M9,17V19H5V17H9M21,3H13V9H21V3M11,3H3V13H11V3M21,11H13V21H21V11M11,15H3V21H11V15Z";var N5="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z";var g=class{constructor(V,C,H,e=()=>({})){this.host=V;this.command=C;this.topics=H;this.fields=e;this.busy=!1;this.stale=!1;V.addController(this)}hostUpdate(){this.stop??=this.host.app.listen(this.topics,()=>{this.refresh()});let V=JSON.stringify(this.fields());V!==this.asked&&(this.asked=V,this.value=this.error=void 0,this.refresh())}hostDisconnected(){this.stop?.(),this.stop=this.asked=void 0}hostConnected(){this.host.requestUpdate()}refresh(){return this.run(V=>this.fetch(V))}fetch(V){return this.host.app.call(this.command,V)}async run(V){let[C,H]=[this.asked,this.fields()];if(this.stale=this.busy,this.busy||!H)return;this.busy=!0;let[e,r]=[void 0,void 0];try{e=await V(H)}catch(t){r=await this.host.app.explain(t)}this.busy=!1,C===this.asked&&([this.value,this.error]=[e,r]),this.host.requestUpdate(),this.stale&&await this.refresh()}},F=class extends g{get lengthName(){return`length of ${this.command} ${this.asked}`}hostUpdated(){this.value&&this.host.isConnected&&Z1(this.lengthName,this.value.items.length)}async fetch(V){let C=this.value?.items.length??h1(this.lengthName)??0,H=await super.fetch(V);for(;H.next&&H.items.length<C;)H=await this.extended(H,V);return H}more(){let V=this.value;return V?.next?this.run(C=>this.extended(V,C)):Promise.resolve()}async extended(V,C){let H=await super.fetch({...C,cursor:V.next});return{...H,items:[...V.items,...H.items]}}};var v=m`
  :host {
    display: block;
    color: var(--primary-text-color);
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
  }
  h2 {
    font-size: 20px;
    font-weight: 400;
  }
  h3 {
    font-size: 16px;
    font-weight: 500;
  }
  a {
    color: var(--eve-accent);
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  code,
  pre {
    font: 12px var(--ha-font-family-code, monospace);
    overflow-wrap: anywhere;
  }
  pre {
    margin: 0;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--eve-tint);
    white-space: pre-wrap;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: currentColor;
  }
  .muted {
    color: var(--secondary-text-color);
  }
  /* Stored text: any length, any script. */
  .text {
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
  .slot {
    padding: 0 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
    color: inherit;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: 12px;
  }
  .card {
    padding: 16px;
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--ha-card-background, var(--card-background-color));
    box-shadow: var(--ha-card-box-shadow, none);
  }
  .list {
    padding: 0;
    list-style: none;
  }
  .list > li {
    padding: 12px 0;
  }
  .list.card > li {
    padding: 12px 16px;
  }
  .list > li + li {
    border-top: 1px solid var(--divider-color);
  }
  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 16px;
  }
  .facts dt {
    color: var(--secondary-text-color);
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 40px;
    padding: 0 16px;
    border: 0;
    border-radius: 20px;
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 14%, transparent);
    color: color-mix(in srgb, var(--tone, var(--primary-color)) 70%, var(--primary-text-color));
    font: inherit;
    font-weight: 500;
    cursor: pointer;
  }
  button:hover,
  .button:hover {
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 24%, transparent);
    text-decoration: none;
  }
  button.plain:not(:hover) {
    background: none;
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  .good {
    --tone: var(--success-color);
  }
  .bad {
    --tone: var(--error-color);
  }
  .warn {
    --tone: var(--warning-color);
  }
  .info {
    --tone: var(--primary-color);
  }
  .badge {
    display: inline-block;
    padding: 1px 8px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--tone, var(--secondary-text-color)) 16%, transparent);
    color: color-mix(
      in srgb,
      var(--tone, var(--primary-text-color)) 55%,
      var(--primary-text-color)
    );
    font-size: 12px;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .chips button {
    flex: none;
    min-height: 40px;
    padding: 0 12px;
    border-radius: 8px;
  }
  .chips button[aria-pressed="false"] {
    box-shadow: inset 0 0 0 1px var(--divider-color);
    background: none;
    color: var(--primary-text-color);
  }
  .field {
    display: grid;
    flex: 1 1 140px;
    gap: 2px;
    min-width: 0;
  }
  .field > span {
    color: var(--secondary-text-color);
    font-size: 12px;
  }
  input:not([type="checkbox"]),
  select,
  textarea {
    width: 100%;
    min-width: 0;
    min-height: 40px;
    padding: 8px 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    background: var(--card-background-color);
    color: var(--primary-text-color);
    font: inherit;
    /* Below 16px an iPhone zooms in. */
    font-size: 16px;
  }
  .notice {
    padding: 24px 16px;
    color: var(--secondary-text-color);
    text-align: center;
  }
  .alert {
    padding: 12px 16px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 14%, transparent);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;var w=class extends X{static{this.styles=v}};d([u({attribute:!1})],w.prototype,"app",2);var B=class extends w{constructor(){super(...arguments);this.item="";this.search=""}param(C){return new URLSearchParams(this.search).get(C)??""}setParams(C){let H=new URLSearchParams(this.search);for(let[e,r]of Object.entries(C))r?H.set(e,r):H.delete(e);M1(`${location.pathname}${H.size?`?${H}`:""}`,!0)}};d([u()],B.prototype,"item",2),d([u()],B.prototype,"search",2);function A2(L,V,C){let H=`open ${L}`,e=r=>Z1(H,r.target.open);return M`<details ?open=${h1(H)??!1} @toggle=${e}>
    <summary>${V}</summary>
    ${C}
  </details>`}var W5=m`
  summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    min-height: 40px;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    width: 7px;
    height: 7px;
    margin: 4px;
    border: solid var(--secondary-text-color);
    border-width: 0 2px 2px 0;
    content: "";
    rotate: 45deg;
  }
  details[open] > summary {
    margin-bottom: 12px;
  }
  details[open] > summary::after {
    rotate: 225deg;
  }
`;var y9=[["day",86400],["hour",3600],["minute",60]],E9=7*86400,p7=new Map;function J1(L,V,C={dateStyle:"medium",timeStyle:"short"}){let{language:H,time_format:e,time_zone:r}=L.locale,t={timeZone:r==="server"?L.config.time_zone:void 0,hourCycle:e==="24"?"h23":e==="12"?"h12":void 0,...C},i=JSON.stringify([H,t]),o=p7.get(i)??new Intl.DateTimeFormat(H,t);return p7.set(i,o),o.format(new Date(V))}var i1=(L,V)=>M`<time datetime=${V}>${J1(L,V)}</time>`;function C1(L,V){let C=(Date.parse(V)-Date.now())/1e3;if(Math.abs(C)>E9)return i1(L,V);let[H,e]=y9.find(([,i])=>Math.abs(C)>=i)??["second",1/0],t=new Intl.RelativeTimeFormat(L.locale.language,{numeric:"auto"}).format(Math.round(C/e),H);return M`<time datetime=${V} title=${J1(L,V)}>${t}</time>`}var m7=(L,V,C)=>{let H=new Map;for(let e=V;e<=C;e++)H.set(L[e],e);return H},q=i2(class extends y1{constructor(L){if(super(L),L.type!==c1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(L,V,C){let H;C===void 0?C=V:V!==void 0&&(H=V);let e=[],r=[],t=0;for(let i of L)e[t]=H?H(i,t):t,r[t]=C(i,t),t++;return{values:r,keys:e}}render(L,V,C){return this.dt(L,V,C).values}update(L,[V,C,H]){let e=$0(L),{values:r,keys:t}=this.dt(V,C,H);if(!Array.isArray(e))return this.ut=t,r;let i=this.ut??=[],o=[],n,x,s=0,S=e.length-1,f=0,R=r.length-1;for(;s<=S&&f<=R;)if(e[s]===null)s++;else if(e[S]===null)S--;else if(i[s]===t[f])o[f]=E1(e[s],r[f]),s++,f++;else if(i[S]===t[R])o[R]=E1(e[S],r[R]),S--,R--;else if(i[s]===t[R])o[R]=E1(e[s],r[R]),o2(L,o[R+1],e[s]),s++,R--;else if(i[S]===t[f])o[f]=E1(e[S],r[f]),o2(L,e[s],e[S]),S--,f++;else if(n===void 0&&(n=m7(t,f,R),x=m7(i,s,S)),n.has(i[s]))if(n.has(i[S])){let Y=x.get(t[f]),R2=Y!==void 0?e[Y]:null;if(R2===null){let d0=o2(L,e[s]);E1(d0,r[f]),o[f]=d0}else o[f]=E1(R2,r[f]),o2(L,e[s],R2),e[Y]=null;f++}else b5(e[S]),S--;else b5(e[s]),s++;for(;f<=R;){let Y=o2(L,o[R+1]);E1(Y,r[f]),o[f++]=Y}for(;s<=S;){let Y=e[s++];Y!==null&&b5(Y)}return this.ut=t,a2(L,o),I}});var z5=A({loading:["Loading\u2026","Wird geladen \u2026"],retry:["Try again","Erneut versuchen"],more:["Show more","Mehr anzeigen"],all:["All","Alle"]}),D=L=>M`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${L}></path></svg>`,b=(L,V="")=>M`<span class="badge ${V}">${L}</span>`,H1=L=>M`<p class="notice">${L}</p>`;function I5(L,V,C){let H=e=>{e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),n2(L))};return M`<a class=${C} href=${S3(L)} @click=${H}
    >${D(Q0)}${V}</a
  >`}var V1=(L,V,C,H)=>M`<div class="chips" role="group" aria-label=${L}>
    ${V.map(([e,r])=>M`<button aria-pressed=${e===C} @click=${()=>H(e)}>
          ${r}
        </button>`)}
  </div>`,_=(L,V,C,H,e=z5("all"))=>M`<label class="field">
    <span>${L}</span>
    <select @change=${r=>H(r.target.value)}>
      ${[["",e],...V].map(([r,t])=>M`<option value=${r??""} .selected=${r===C}>${t}</option>`)}
    </select>
  </label>`;function O(L,V){return L.error?M`<div class="alert bad row" role="alert">
      <span class="grow text">${L.error}</span>
      <button @click=${()=>L.refresh()}>${z5("retry")}</button>
    </div>`:L.value!==void 0?V(L.value):M`<p class="notice" role="status">${z5("loading")}</p>`}var T1=L=>L.value?.next?M`<button class="plain" @click=${()=>L.more()}>${z5("more")}</button>`:a,G=(L,V,C,H)=>O(L,({items:e,next:r})=>e.length||r?M`<div class="stack">
          <ul class="list card" aria-label=${V}>
            ${q(e,t=>t.id,t=>M`<li>${H(t)}</li>`)}
          </ul>
          ${T1(L)}
        </div>`:M`<div class="card">${H1(C)}</div>`);var b3=/(\{[\p{L}\p{N}_]+\})/u,G5=L=>b3.exec(L)?.[0]===L,U5=L=>b3.test(L),Y1=L=>L.split(b3).map((V,C)=>C%2?M`<mark class="slot">${V}</mark>`:V);var T9=3,P9=/(_pct|percentage|position)$/,d2=A({here:["in this room","in diesem Raum"],everywhere:["everywhere","\xFCberall"],others:["{count} more","{count} weitere"],nothing:["No action","Keine Aktion"],quoted:["\u201C{text}\u201D","\u201E{text}\u201C"],hours:["{count} hour|{count} hours","{count} Stunde|{count} Stunden"],minutes:["{count} minute|{count} minutes","{count} Minute|{count} Minuten"],seconds:["{count} second|{count} seconds","{count} Sekunde|{count} Sekunden"],started:["the timer for {time}","der Timer \xFCber {time}"]}),l7=A({"media_player.play_best_hit":["Search and play","Suchen und abspielen"],"todo.add_item":["Put on the list","Auf die Liste setzen"],"intent.HassListAddItem":["Put on the list","Auf die Liste setzen"],"intent.HassListRemoveItem":["Take off the list","Von der Liste nehmen"],"intent.HassListCompleteItem":["Tick off","Abhaken"],"intent.HassBroadcast":["Announce","Durchsagen"],"intent.HassStartTimer":["Start a timer","Timer starten"],"intent.HassIncreaseTimer":["Extend the timer","Timer verl\xE4ngern"],"intent.HassDecreaseTimer":["Shorten the timer","Timer verk\xFCrzen"],"intent.HassPauseTimer":["Pause the timer","Timer anhalten"],"intent.HassUnpauseTimer":["Resume the timer","Timer fortsetzen"],"intent.HassCancelTimer":["Cancel the timer","Timer abbrechen"],"intent.HassCancelAllTimers":["Cancel all timers","Alle Timer abbrechen"]}),c7=A({item:["List item","Listeneintrag"],search_query:["What to search for","Suchbegriff"],media_id:["What to play","Was gespielt wird"],artist:["Artist","Interpret"],album:["Album","Album"],message:["Message","Nachricht"],name:["Name","Name"],duration:["Duration","Dauer"],number:["Number","Zahl"],room:["Room","Raum"]}),B9=["hours","minutes","seconds"],$9=["item","search_query","message","name"],R9=/^(start_)?(hours|minutes|seconds)$/;function s2(L,V){if(l7.has(V))return l7(V);let[C,H=V]=V.split(".");return L.localize(`component.${C}.services.${H}.name`)||H.replaceAll("_"," ")}function v7(L,V,C=!1){if(typeof V!="number")return typeof V=="string"?V:JSON.stringify(V);let H=L==="brightness"?100/255:L==="volume_level"?100:0,e=H?Math.round(V*H):Math.round(V*100)/100,r=H||P9.test(L)?" %":L==="temperature"?"\xB0":"";return`${C&&e>0?"+":""}${e}${r}`}function x7(L,V=""){return B9.filter(C=>L[V+C]).map(C=>{let H=String(L[V+C]);return H==="{duration}"?H:d2(C,{count:Number(H)||H})}).join(" ")}function F9(L,V){let C=[V].flat().map(H=>typeof H!="string"?"":G5(H)?H:L.areas[H]?.name);return C.every(Boolean)?C.join(", "):""}function D9(L,V){let[C,H]=V.action.split("."),{change:e}=V,{variables:r,...t}=V.data,i=C==="script"?{...t,...r}:V.data,o=(s,S)=>{let f=L.localize(`component.${C}.services.${H}.fields.${s}.name`);return/[%°]$/.test(S)?S:`${f||s.replaceAll("_"," ")} ${S}`},n=([s,S])=>$9.includes(s)&&typeof S=="string"?d2("quoted",{text:S}):o(s,/area|room/.test(s)&&F9(L,S)||v7(s,S)),x=x7(i,"start_");return[x7(i),x&&d2("started",{time:x}),...Object.entries(i).filter(([s])=>s!==e?.field&&!R9.test(s)).map(n),...e?[o(e.field,v7(e.field,e.amount,!0))]:[]]}function _9(L,{entities:V,target:C}){let H=V.map(o=>o.name),e=H.splice(T9).length,r=[...H,...e?[d2("others",{count:e})]:[]].join(", "),t=C.by==="area"?L.areas[C.id??""]?.name??C.id:"",i=C.by==="here"||C.by==="everywhere"?d2(C.by):t;return r&&i&&!r.includes(i)?`${r} (${i})`:r||(i??"")}function N9(L,V){let C=[_9(L,V),...D9(L,V)].filter(Boolean).join(" \xB7 ");return M`<div class="text">
    <b>${s2(L,V.action)}${C&&":"}</b> ${Y1(C)}
  </div>`}var E=(L,V)=>V.length?V.map(C=>N9(L,C)):M`<div class="muted">${d2("nothing")}</div>`;var c=A({title:["Dreams","Tr\xE4ume"],intro:["At night EVE decides which of the things it merely heard deserve to last.","Nachts entscheidet EVE, was vom blo\xDF Geh\xF6rten bleiben soll."],next:["Next dream:","N\xE4chster Traum:"],off:["Nightly dreams are switched off.","N\xE4chtliche Tr\xE4ume sind ausgeschaltet."],preview:["Preview a dream","Traum-Vorschau"],previewTitle:["A dream now would do this","Ein Traum w\xFCrde jetzt das tun"],apply:["Dream now","Jetzt tr\xE4umen"],close:["Close","Schlie\xDFen"],dreamt:["EVE has dreamt.","EVE hat getr\xE4umt."],diary:["Diary","Tagebuch"],candidates:["Candidates","Kandidaten"],noDreams:["EVE has not dreamt yet.","EVE hat noch nicht getr\xE4umt."],noCandidates:["No candidate waits. What a satellite overhears shows up here.","Es wartet kein Kandidat. Was ein Satellit mith\xF6rt, erscheint hier."],scheduled:["Nightly dream","N\xE4chtlicher Traum"],manual:["Dream on request","Traum auf Wunsch"],backfill:["Backfill from notes","Nachtrag aus Notizen"],rollBack:["Roll back","Zur\xFCcknehmen"],rolledBack:["Rolled back","Zur\xFCckgenommen"],rollBackTitle:["Roll this back?","Das zur\xFCcknehmen?"],rollBackText:["Its claims and commands go back to how they were before. What someone has decided since stays.","Die Aussagen und Befehle sind danach wie zuvor. Was seitdem jemand entschieden hat, bleibt."],restored:["Rolled back. One claim is as before.|Rolled back. {count} claims are as before.","Zur\xFCckgenommen. Eine Aussage ist wie zuvor.|Zur\xFCckgenommen. {count} Aussagen sind wie zuvor."],kept:["One stays, as it was decided on since.|{count} stay, as they were decided on since.","Eine bleibt, weil seitdem \xFCber sie entschieden wurde.|{count} bleiben, weil seitdem \xFCber sie entschieden wurde."],nPromoted:["{count} promoted","{count} \xFCbernommen"],nMerged:["{count} merged","{count} zusammengef\xFChrt"],nFaded:["{count} faded","{count} verblasst"],nStale:["1 command retired|{count} commands retired","1 Befehl verworfen|{count} Befehle verworfen"],nAdded:["{count} added","{count} hinzugef\xFCgt"],noChange:["No change","Keine \xC4nderung"],light:["Light: duplicates","Leichtschlaf: Doppeltes"],rem:["REM: what keeps coming up","REM: Wiederkehrendes"],deep:["Deep: what lasts","Tiefschlaf: was bleibt"],commands:["Commands","Befehle"],added:["New candidates","Neue Kandidaten"],nothing:["Nothing found.","Nichts gefunden."],duplicates:["1 duplicate merged|{count} duplicates merged","1 Dublette zusammengef\xFChrt|{count} Dubletten zusammengef\xFChrt"],theme:["\u201C{word}\u201D in {claims} claims","\u201E{word}\u201C in {claims} Aussagen"],asked:["asked {times} times: {when}","{times}-mal gefragt: {when}"],hour:["at about {hour}:00","gegen {hour} Uhr"],promoted:["Promoted","\xDCbernommen"],waits:["Waits","Wartet"],faded:["Faded","Verblasst"],stale:["Its target is gone","Das Ziel gibt es nicht mehr"],unsettled:["Needed the LLM once|Needed the LLM {count} times","Brauchte einmal das LLM|Brauchte {count}-mal das LLM"],settle:["Review commands","Befehle pr\xFCfen"],more:["and {count} more","und {count} weitere"],ready:["Ready for the next dream","Bereit f\xFCr den n\xE4chsten Traum"],score:["Score {score}, needs {needed}","Bewertung {score}, n\xF6tig {needed}"],recalls:["Recalls {has}, needs {needed}","Abrufe {has}, n\xF6tig {needed}"],queries:["Different questions {has}, needs {needed}","Verschiedene Fragen {has}, n\xF6tig {needed}"],weight:["counts {percent} %","z\xE4hlt {percent} %"]}),u7=A({relevance:["Relevance","Relevanz"],frequency:["Frequency","H\xE4ufigkeit"],diversity:["Variety of questions","Vielfalt der Fragen"],recency:["Recency","Aktualit\xE4t"],consolidation:["Over several days","\xDCber mehrere Tage"],richness:["Richness","Gehalt"]}),j5=A({score:["score too low","Bewertung zu niedrig"],recalls:["too few recalls","zu wenige Abrufe"],queries:["too few different questions","zu wenige verschiedene Fragen"],approval:["needs approval","braucht eine Freigabe"],disputed:["disputed","umstritten"],expired:["no longer valid","nicht mehr g\xFCltig"],limit:["the night's limit was reached","Limit der Nacht erreicht"],changed:["changed meanwhile","inzwischen ge\xE4ndert"]});var k3=15,P1=L=>M`<a class="text" href=${p(`claim/${L.id}`)}>${L.text}</a>`,L1=(L,V)=>M`<li>${L} ${V}</li>`,B1=L=>M`<span class="muted">${L}</span>`,U2=(L,V,C=a)=>M`<section class="phase">
    <h3>${L}</h3>
    <ul>
      ${V.length?V.slice(0,k3):L1(B1(c("nothing")),a)}
      ${V.length>k3?L1(B1(c("more",{count:V.length-k3})),a):a}
    </ul>
    ${C}
  </section>`;function W9(L,{weekday:V,hour:C}){let e=new Date(2024,0,1+(V??0)).toLocaleDateString(L.locale.language,{weekday:"long"});return[V!==null&&e,C!==null&&c("hour",{hour:C})].filter(Boolean).join(" ")}function y3({light:L,deep:V,commands:C,added:H,rolled_back_at:e}){if(e)return b(c("rolledBack"),"warn");let t=[["nPromoted",V.promoted.length,"good"],["nAdded",H.length,"good"],["nMerged",L.merged.length,"info"],["nFaded",V.faded.length,""],["nStale",C.stale.length,""]].filter(([,i])=>i);return t.length?t.map(([i,o,n])=>b(c(i,{count:o}),n)):B1(c("noChange"))}function E3(L,{kind:V,light:C,rem:H,deep:e,commands:r,added:t}){if(V==="backfill")return U2(c("added"),t.map(n=>L1(P1(n),a)));let i=n=>B1(n.map(j5.or).join(", ")),o=M`<a href=${p("learning",{tab:"review"})}>${c("settle")}</a>`;return[U2(c("light"),C.merged.map(n=>L1(P1(n),B1(c("duplicates",{count:n.duplicates.length}))))),U2(c("rem"),[...H.themes.map(n=>L1(M`<span class="text">${c("theme",n)}</span>`,"")),...H.patterns.map(n=>L1(P1(n),B1(c("asked",{times:n.times,when:W9(L,n)}))))]),U2(c("deep"),[...e.promoted.map(n=>L1(b(c("promoted"),"good"),P1(n))),...e.faded.map(n=>L1(b(c("faded")),P1(n))),...e.waiting.map(n=>L1(b(c("waits")),M`${P1(n)} ${i(n.lacks)}`))]),U2(c("commands"),[...r.stale.map(({text:n})=>L1(M`<q class="text">${n}</q>`,B1(c("stale")))),...r.unsettled.map(n=>L1(M`<q class="text">${n.text}</q>`,M`${B1(c("unsettled",{count:n.times}))} ${E(L,n.plan)}`))],r.unsettled.length?o:a)]}var T3=L=>Math.round(L*100),Z7=L=>M`<div class="stack">
    ${P1(L)}
    <div class="signals">
      ${Object.entries(L.signals).map(([V,{value:C,weight:H}])=>M`<label title=${c("weight",{percent:T3(H)})}>
            <span class="muted">${u7.or(V)}</span>
            <progress max="100" value=${T3(C)}>${T3(C)} %</progress>
          </label>`)}
    </div>
    <div class="row">
      ${L.lacks.length?"":b(c("ready"),"good")}
      ${[["score",c("score",{score:L.score,needed:L.needs.score})],["recalls",c("recalls",{has:L.recalls,needed:L.needs.recalls})],["queries",c("queries",{has:L.queries,needed:L.needs.queries})]].map(([V,C])=>b(C,L.lacks.includes(V)?"":"good"))}
      ${L.lacks.filter(V=>!(V in L.needs)).map(V=>b(j5.or(V),"warn"))}
    </div>
  </div>`;var p2=class extends B{constructor(){super(...arguments);this.busy=!1;this.schedule=new g(this,"next_dream",["dreams"]);this.preview=new g(this,"dream",["claims","events","learning","dreams"],()=>this.param("preview")?{preview:!0}:void 0);this.runs=new F(this,"dreams",["dreams"],()=>this.tab==="diary"?{}:void 0);this.candidates=new F(this,"candidates",["claims","events"],()=>this.tab==="candidates"?{}:void 0)}get tab(){return this.param("tab")==="candidates"?"candidates":"diary"}async focusOn(C){await new Promise(requestAnimationFrame),this.renderRoot.querySelector(C)?.focus()}showPreview(){this.preview.refresh(),this.setParams({preview:"1"}),this.focusOn(".preview h2")}closePreview(C={}){this.setParams({...C,preview:""}),this.focusOn(".start")}async dream(){if(this.busy)return;this.busy=!0;let C=await this.app.act("dream");this.busy=!1,C&&(this.app.shell.toast({text:c("dreamt")}),this.isConnected&&this.closePreview({tab:""}))}async rollBack(C){let H={title:c("rollBackTitle"),text:c("rollBackText"),confirm:c("rollBack")};if(!await this.app.shell.ask(H))return;let e=await this.app.act("roll_back",{dream_id:C.id});if(!e)return;let r=e.kept.length?c("kept",{count:e.kept.length}):"";this.app.shell.toast({text:`${c("restored",{count:e.restored.length})} ${r}`})}entry(C){return A2(C.id,M`<span class="row">
        <span class="grow"
          >${i1(this.app.hass,C.at)}<br /><span class="muted">${c(C.kind)}</span></span
        >
        ${y3(C)}
      </span>`,M`<div class="stack">
        ${E3(this.app.hass,C)}
        ${C.rolled_back_at?a:M`<div><button @click=${()=>this.rollBack(C)}>${c("rollBack")}</button></div>`}
      </div>`)}previewCard(){let C=this.preview.value;return M`<section class="card stack preview" aria-label=${c("previewTitle")}>
      <div class="row">
        <h2 class="grow" tabindex="-1">${c("previewTitle")}</h2>
        ${C?y3(C):a}
      </div>
      ${O(this.preview,H=>E3(this.app.hass,H))}
      <div class="row">
        <button class="good" ?disabled=${!C} aria-busy=${this.busy} @click=${this.dream}>
          ${c("apply")}
        </button>
        <button class="plain" @click=${()=>this.closePreview()}>${c("close")}</button>
      </div>
    </section>`}render(){let C=this.schedule.value?.next_at,H=["diary","candidates"].map(e=>[e,c(e)]);return M`<div class="stack">
      <section class="card row">
        <div class="intro">
          <h2>${c("title")}</h2>
          <p>${c("intro")}</p>
          <p class="muted">
            ${C?M`${c("next")} ${i1(this.app.hass,C)}`:C===null?c("off"):""}
          </p>
        </div>
        <button class="start" @click=${this.showPreview}>${c("preview")}</button>
      </section>
      ${this.param("preview")?this.previewCard():a}
      ${V1(c("title"),H,this.tab,e=>this.setParams({tab:e}))}
      ${this.tab==="diary"?G(this.runs,c("diary"),c("noDreams"),e=>this.entry(e)):G(this.candidates,c("candidates"),c("noCandidates"),Z7)}
    </div>`}};p2.styles=[v,m`
      .intro {
        flex: 1 1 280px;
      }
      [aria-busy="true"] {
        opacity: 0.5;
        cursor: progress;
      }
      .preview {
        border-color: var(--primary-color);
      }
      .preview h2 {
        flex-basis: 240px;
        outline: none;
      }
      summary .grow {
        flex-basis: 160px;
      }
      .phase ul {
        display: grid;
        gap: 6px;
        padding: 4px 0;
        list-style: none;
      }
      .signals {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(125px, 1fr));
        gap: 6px 16px;
        font-size: 12px;
      }
      progress {
        display: block;
        width: 100%;
        height: 6px;
        overflow: hidden;
        border: 0;
        border-radius: 3px;
        background: var(--divider-color);
        appearance: none;
      }
      progress::-webkit-progress-bar {
        background: none;
      }
      progress::-webkit-progress-value {
        background: var(--primary-color);
      }
      progress::-moz-progress-bar {
        background: var(--primary-color);
      }
    `,W5],d([Z()],p2.prototype,"busy",2),p2=d([l("eve-dreams")],p2);var K=A({fact:["Fact","Fakt"],preference:["Preference","Vorliebe"],instruction:["Instruction","Anweisung"],observation:["Past observation","Fr\xFChere Beobachtung"],inventory:["Inventory","Inventar"],interface:["Tool interface","Werkzeug-Schnittstelle"]}),X1=A({household:["Household","Haushalt"],user:["Private","Privat"],room:["Room","Raum"]}),e1=A({candidate:["Candidate","Kandidat"],active:["Active","Aktiv"],retired:["Retired","\xDCberholt"],invalid:["Invalid","Ung\xFCltig"]}),h7={candidate:"warn",active:"good",invalid:"bad"},Q5=A({created:["Stored","Gespeichert"],supported:["New evidence","Neuer Beleg"],confirmed:["Confirmed","Best\xE4tigt"],approved:["Approved","Freigegeben"],promoted:["Promoted by a dream","Im Traum \xFCbernommen"],contradicted:["Contradicted","Widersprochen"],suspended:["Suspended by a correction","Durch eine Korrektur ausgesetzt"],restored:["Restored","Wiederhergestellt"],superseded:["Superseded","Abgel\xF6st"],refined:["Refined","Pr\xE4zisiert"],merged:["Merged","Zusammengef\xFChrt"],faded:["Faded","Verblasst"],edited:["Edited","Bearbeitet"],renamed:["Followed a rename","Einer Umbenennung gefolgt"],flagged:["Flagged","Markiert"],retired:["Retired","Als \xFCberholt markiert"],rejected:["Rejected","Abgelehnt"]}),o1=A({found:["Found by a search","Von einer Suche gefunden"],compiled:["Put into the context","In den Kontext gestellt"],handed:["Handed to the LLM","An das LLM \xFCbergeben"]}),P3=A({eve:["EVE","EVE"],llm:["LLM","LLM"],matcher:["Home Assistant","Home Assistant"],nobody:["Nobody","Niemand"]});var $3=["fact","preference","instruction","observation"],j2=[...$3,"inventory","interface"],S7=["household","user","room"],g7=["candidate","active","retired","invalid"],B3=A({scope:["Scope","Gilt f\xFCr"],kind:["Kind","Art"],said:["What people said","Alles Gesagte"],lifecycle:["Status","Status"],flagged:["Flag","Markierung"],onlyFlagged:["Flagged only","Nur markierte"]});function f7(L){let V=(C,H)=>H.find(e=>e===L(C))??"";return{query:L("query").trim(),scope:V("scope",S7),kind:V("kind",["said",...j2]),lifecycle:V("lifecycle",g7),flagged:V("flagged",["1"])}}var R3=({kind:L})=>$3.includes(L),O7=(L,{scope:V,kind:C,lifecycle:H,flagged:e})=>["",L.scope].includes(V)&&(C==="said"?R3(L):["",L.kind].includes(C))&&["",L.lifecycle].includes(H)&&(L.flagged||!e);function w7(L,V,C){let H=(r,t)=>r.map(i=>[i,t.or(i)]),e=(r,t)=>_(B3(r),t,L[r],i=>C({[r]:i}));return M`${V||L.scope?e("scope",H(S7,X1)):""}
  ${e("kind",V?[["said",B3("said")],...H(j2,K)]:H($3,K))}
  ${e("lifecycle",H(g7,e1))}
  ${e("flagged",[["1",B3("onlyFlagged")]])}`}var k=A({search:["Search the memory","Ged\xE4chtnis durchsuchen"],display:["Show as","Darstellung"],cloud:["Cloud","Wolke"],list:["List","Liste"],claims:["Claims","Aussagen"],empty:["EVE has not been told anything yet. Say \u201CRemember that the spare key is in the shed\u201D.","EVE hat sich noch nichts gemerkt. Sag zum Beispiel \u201EMerk dir, dass der Ersatzschl\xFCssel im Schuppen liegt\u201C."],noMatch:["Nothing matches. Try other words or fewer filters.","Nichts gefunden. Versuch andere W\xF6rter oder weniger Filter."],noCloud:["This browser cannot draw the cloud, so here is the list.","Dieser Browser kann die Wolke nicht zeichnen. Hier ist die Liste."],count:["{count} claim|{count} claims","{count} Aussage|{count} Aussagen"],matches:["The best match stands out.|The {count} best matches stand out.","Der beste Treffer ist hervorgehoben.|Die {count} besten Treffer sind hervorgehoben."],nearness:["Nearness does not mean similarity. Only a line says that two claims are related.","N\xE4he bedeutet keine \xC4hnlichkeit. Nur eine Linie zeigt, dass zwei Aussagen zusammenh\xE4ngen."],stage:["3D cloud of claims. The list has the same.","3D-Wolke der Aussagen. Die Liste zeigt dasselbe."],help:["Drag to turn, scroll or pinch to zoom. Keys: arrows turn, + and \u2212 zoom, N and P go from point to point, Enter opens.","Ziehen dreht, Scrollen oder zwei Finger zoomen. Tasten: Pfeile drehen, + und \u2212 zoomen, N und P gehen von Punkt zu Punkt, Enter \xF6ffnet."],zoomIn:["Zoom in","Vergr\xF6\xDFern"],zoomOut:["Zoom out","Verkleinern"],fit:["Fit into view","Alles ins Bild holen"],"immersive-vr":["View in VR","In VR ansehen"],"immersive-ar":["View in AR","In AR ansehen"],noSession:["VR or AR could not be started.","VR oder AR lie\xDF sich nicht starten."],legend:["Legend","Legende"],hollow:["Hollow: candidate","Hohl: Kandidat"],faint:["Pale: retired or invalid","Blass: \xFCberholt oder ung\xFCltig"],ringed:["Ring: flagged","Ring: markiert"]});var z9=["#0072b2","#b87a00","#c2407f","#008561","#6b6b6b","#c24a00"],I9=["#56b4e9","#f0e442","#e08fbc","#1fc497","#a8a8a8","#f5822e"],F3="M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8",G9=[F3,"M3 3h10v10H3z","M8 2l7 12H1z","M8 1l7 7-7 7-7-7z","M6 1h4v5h5v4h-5v5H6v-5H1V6h5z","M4 1l4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4z"],k7=(L,V)=>(V?I9:z9)[L]??"gray";function y7(L,V,C){let H=Math.max(j2.indexOf(L.kind),0);return{shape:H,colour:k7(H,C),hollow:L.lifecycle==="candidate",faint:L.lifecycle==="retired"||L.lifecycle==="invalid",ringed:L.flagged,hidden:!O7(L,V)}}var b7=(L,V)=>M`<li class="row">
    <svg viewBox="0 0 16 16" width="14" fill="currentColor" aria-hidden="true">${V}</svg>${L}
  </li>`;function E7(L,V){let C=Q1`<path d=${F3} fill="none" stroke="currentColor" stroke-width="2"/>`,H=[["hollow",C],["faint",Q1`<path d=${F3} opacity="0.35"/>`],["ringed",Q1`${C}<circle cx="8" cy="8" r="3"/>`]];return M`<ul class="legend row" aria-label=${k("legend")}>
    ${j2.map((e,r)=>L.some(t=>t.shape===r)?b7(K.or(e),Q1`<path d=${G9[r]} fill=${k7(r,V)}/>`):"")}
    ${H.map(([e,r])=>L.some(t=>t[e])?b7(k(e),r):"")}
  </ul>`}var m2=A({approve:["Approve","Freigeben"],retire:["No longer true","Gilt nicht mehr"],reject:["Reject","Ablehnen"],share:["Share","Teilen"]}),U9=A({approve:["Approved.","Freigegeben."],retire:["Retired. EVE no longer uses it.","\xDCberholt. EVE verwendet das nicht mehr."],reject:["Rejected. EVE does not use it.","Abgelehnt. EVE verwendet das nicht."],share:["Shared with the household.","Mit dem Haushalt geteilt."]}),T7=A({disputed:["Disputed","Umstritten"],subject_removed:["Device or room is gone","Ger\xE4t oder Raum fehlt"],secret:["Secret","Geheimnis"],expired:["Expired","Abgelaufen"]});function D3(L,{scope:V,area_id:C}){let H=L.areas[C??""]?.name;return H?`${X1.or(V)}: ${H}`:X1.or(V)}var j9=(L,V)=>`${K.or(V.kind)} \xB7 ${D3(L,V)}`,Q9=({lifecycle:L,flag:V,valid_until:C})=>[b(e1.or(L),h7[L]),V?b(T7.or(V),"bad"):a,C&&Date.parse(C)<Date.now()?b(T7("expired")):a],l2=(L,V)=>M`${Q9(V)}<span class="muted text">${j9(L,V)}</span>`;async function q5(L,V,C){let H=await L.act("review_claim",{claim_id:V,verdict:C});return H&&L.shell.toast({text:U9(C)}),H}var P7=[v,m`
    :host {
      position: relative;
    }
    .scene {
      height: clamp(320px, 100vh - 370px, min(760px, 100vw));
      border-radius: 8px;
      cursor: grab;
    }
    .scene.pointing {
      cursor: pointer;
    }
    canvas {
      display: block;
      width: 100%;
      height: 100%;
      /* The controls set one of their own. */
      cursor: inherit !important;
    }
    .tools {
      position: absolute;
      top: 0;
      right: 0;
      justify-content: flex-end;
    }
    .tool {
      width: 40px;
      padding: 0;
    }
    a.card {
      position: absolute;
      bottom: 0;
      left: 0;
      display: grid;
      gap: 4px;
      max-width: min(100%, 420px);
      padding: 8px 12px;
      background: var(--card-background-color);
      color: inherit;
      text-decoration: none;
    }
    .words {
      display: -webkit-box;
      overflow: hidden;
      color: var(--eve-accent);
      font-size: 16px;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
    }
  `];var B7=["immersive-vr","immersive-ar"],[K5,Q2,q9]=[Math.PI/16,1.25,6],a1=class extends w{constructor(){super(...arguments);this.modes=[];this.found=new g(this,"claims",["claims"],()=>this.chosen?{query:this.chosen}:void 0)}connectedCallback(){super.connectedCallback(),this.start().catch(()=>this.dispatchEvent(new Event("no-cloud",{composed:!0})))}disconnectedCallback(){super.disconnectedCallback(),this.cloud?.close(),this.cloud=this.canvas=void 0}async start(){let C=this.canvas=document.createElement("canvas"),H=C.getContext("webgl2",{antialias:!0,depth:!1});if(!H)throw new Error("No WebGL");let r=await import(new URL("cloud.js",import.meta.url).href);if(await this.updateComplete,this.canvas!==C)return H.getExtension("WEBGL_lose_context")?.loseContext();let t=this.viewpointName;this.cloud=new r.Cloud(C,H,o=>Z1(t,o));let i=await Promise.all(B7.map(async o=>navigator.xr?.isSessionSupported(o).catch(()=>!1)));this.modes=B7.filter((o,n)=>i[n])}get viewpointName(){return`viewpoint ${this.app.entryId}`}updated(C){(C.has("picture")||C.has("cloud"))&&this.cloud?.show(this.picture,h1(this.viewpointName)),C.has("chosen")&&this.cloud?.choose(this.chosen)}async immerse(C){try{let H=await navigator.xr?.requestSession(C);H&&await(this.cloud?.enter(H)??H.end())}catch{this.app.shell.toast({text:k("noSession")})}}open(){this.chosen&&M1(p(`claim/${this.chosen}`))}hover(C){C.pointerType==="mouse"&&!C.buttons&&(this.chosen=this.cloud?.idAt(C))}release(C){let{pressed:H}=this;!H||!H.isPrimary||C.button||Math.hypot(C.x-H.x,C.y-H.y)>q9||(this.chosen=this.cloud?.idAt(C),C.pointerType==="mouse"&&this.open())}press(C){let{cloud:H}=this;if(!H||C.ctrlKey||C.metaKey||C.altKey)return;let e={arrowleft:()=>H.turn(-K5,0),arrowright:()=>H.turn(K5,0),arrowup:()=>H.turn(0,-K5),arrowdown:()=>H.turn(0,K5),"+":()=>H.zoom(Q2),"=":()=>H.zoom(Q2),"-":()=>H.zoom(1/Q2),home:()=>H.fit(),n:()=>this.chosen=H.idBeside(1),p:()=>this.chosen=H.idBeside(-1),escape:()=>this.chosen=void 0,enter:()=>this.open()}[C.key.toLowerCase()];e&&C.preventDefault(),e?.()}card(C){return C?M`<a class="card" href=${p(`claim/${C.id}`)}>
      <span class="text words">${C.text}</span>
      <small class="row">${l2(this.app.hass,C)}</small>
    </a>`:a}render(){let C=(H,e,r)=>M`<button class="tool" data-repeats aria-label=${H} title=${H} @click=${r}>
        ${D(e)}
      </button>`;return M`<div
        class="scene ${this.chosen?"pointing":""}"
        role="application"
        tabindex="0"
        aria-label=${k("stage")}
        aria-description=${k("help")}
        aria-busy=${!this.cloud}
        @pointerdown=${H=>this.pressed=H}
        @pointermove=${this.hover}
        @pointerup=${this.release}
        @keydown=${this.press}
      >
        ${this.canvas}
      </div>
      <div class="tools row">
        ${this.modes.map(H=>M`<button @click=${()=>this.immerse(H)}>${k(H)}</button>`)}
        ${C(k("zoomIn"),D5,()=>this.cloud?.zoom(Q2))}
        ${C(k("zoomOut"),M7,()=>this.cloud?.zoom(1/Q2))}
        ${C(k("fit"),V7,()=>this.cloud?.fit())}
      </div>
      <div role="status">${this.card(this.found.value?.items[0])}</div>`}};a1.styles=P7,d([u({attribute:!1})],a1.prototype,"picture",2),d([Z()],a1.prototype,"canvas",2),d([Z()],a1.prototype,"cloud",2),d([Z()],a1.prototype,"chosen",2),d([Z()],a1.prototype,"modes",2),a1=d([l("eve-cloud-stage")],a1);var v2=class extends w{constructor(){super(...arguments);this.all=new g(this,"claim_cloud",["claims"]);this.found=new g(this,"claim_cloud",["claims"],()=>this.filters.query?this.filters:void 0);this.theme=new MutationObserver(()=>setTimeout(()=>this.requestUpdate()))}connectedCallback(){super.connectedCallback(),this.theme.observe(document.documentElement,{attributeFilter:["style"]})}disconnectedCallback(){super.disconnectedCallback(),this.theme.disconnect()}status(C,H){let e=this.found.value?.ids.length;return this.found.error?this.found.error:!H||e===0?k("noMatch"):e?k("matches",{count:e}):k("count",{count:H})+(C.groups.some(R3)?"":`. ${k("empty")}`)}card(C){if(!C.ids.length)return M`<div class="card">${H1(k("empty"))}</div>`;let H=T5(this.app.hass),e=C.groups.map(n=>y7(n,this.filters,H)),r=C.group_of.filter(n=>!e[n]?.hidden).length,t=this.found.value&&new Set(this.found.value.ids),i={graph:C,looks:e,matches:t,lineColour:getComputedStyle(this).color},o=e.filter(n=>!n.hidden);return M`<div class="card stack">
      <p role="status">${this.status(C,r)}</p>
      <eve-cloud-stage .app=${this.app} .picture=${i}></eve-cloud-stage>
      ${r?E7(o,H):a}
      <p>${k("nearness")}<br /><small class="muted">${k("help")}</small></p>
    </div>`}render(){return O(this.all,C=>this.card(C))}};v2.styles=[v,m`
      .legend {
        gap: 4px 16px;
        padding: 0;
      }
      .legend li {
        gap: 6px;
      }
    `],d([u({attribute:!1})],v2.prototype,"filters",2),v2=d([l("eve-cloud-card")],v2);var x2=class extends w{constructor(){super(...arguments);this.claims=new F(this,"claims",["claims"],()=>this.filters)}async decide(C,H,e){let r=C.target.closest("li"),t=r?.nextElementSibling??r?.previousElementSibling;if(!await q5(this.app,H.id,e))return;(!this.filters.lifecycle&&!this.filters.flagged?r:t)?.querySelector("a")?.focus({preventScroll:!0}),await this.claims.refresh()}row(C){let H=(r,t)=>M`<button
        class=${t}
        aria-describedby="text-${C.id}"
        @click=${i=>this.decide(i,C,r)}
      >
        ${m2(r)}
      </button>`,e=M`<div class="row">
      ${H("reject","bad")}${H("approve","good")}
    </div>`;return M`<div class="row">
      <a href=${p(`claim/${C.id}`)}>
        <span class="text words" id="text-${C.id}">${C.text}</span>
        <small class="row">
          ${l2(this.app.hass,C)}
          <span class="muted">${C1(this.app.hass,C.stated_at)}</span>
        </small>
      </a>
      ${C.lifecycle==="candidate"?e:a}
    </div>`}render(){let C=k(Object.values(this.filters).some(Boolean)?"noMatch":"empty");return G(this.claims,k("claims"),C,H=>this.row(H))}};x2.styles=[v,m`
      .list.card {
        padding: 0;
      }
      a {
        display: grid;
        flex: 1 1 280px;
        gap: 4px;
        min-width: 0;
        min-height: 40px;
        color: inherit;
      }
      a:hover {
        text-decoration: none;
      }
      a:hover .words {
        text-decoration: underline;
      }
      .words {
        display: -webkit-box;
        overflow: hidden;
        font-size: 16px;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 4;
      }
      small.row {
        gap: 2px 8px;
        font-size: 12px;
      }
    `],d([u({attribute:!1})],x2.prototype,"filters",2),x2=d([l("eve-claim-list")],x2);var K9=300,c2=class extends B{constructor(){super(...arguments);this.cannotDraw=!1;this.onPhone=matchMedia("(max-width: 700px)").matches}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.typing)}get display(){if(this.cannotDraw)return"list";let C=this.param("view");return C==="cloud"||C==="list"?C:this.onPhone||this.cameToReview?"list":"cloud"}get cameToReview(){return this.param("lifecycle")==="candidate"||this.param("flagged")==="1"}filter(C){this.setParams({...C,view:this.display})}type(C){let H=C.target.value;clearTimeout(this.typing),this.typing=window.setTimeout(()=>this.filter({query:H}),K9)}render(){let{app:C,display:H}=this,e=f7(t=>this.param(t)),r=["cloud","list"].map(t=>[t,k(t)]);return M`<div class="stack">
      <div class="row" role="search">
        <input
          class="grow"
          type="search"
          aria-label=${k("search")}
          placeholder=${k("search")}
          .value=${this.param("query")}
          @input=${this.type}
        />
        ${this.cannotDraw?a:V1(k("display"),r,H,t=>this.setParams({view:t}))}
      </div>
      <div class="row">${w7(e,C.isAdmin,t=>this.filter(t))}</div>
      ${this.cannotDraw?M`<p class="alert info" role="status">${k("noCloud")}</p>`:a}
      ${H==="list"?M`<eve-claim-list .app=${C} .filters=${e}></eve-claim-list>`:M`<eve-cloud-card
              .app=${C}
              .filters=${e}
              @no-cloud=${()=>this.cannotDraw=!0}
            ></eve-cloud-card>`}
    </div>`}};c2.styles=[v,m`
      input.grow {
        flex-basis: 240px;
      }
      .chips button {
        min-height: 40px;
      }
    `],d([Z()],c2.prototype,"cannotDraw",2),c2=d([l("eve-explorer")],c2);var C2=A({replies:["{count} reply that used it is erased.|{count} replies that used it are erased.","{count} Antwort, die darauf beruht, wird gel\xF6scht.|{count} Antworten, die darauf beruhen, werden gel\xF6scht."],quotes:["{count} other memory loses a quote.|{count} other memories lose a quote.","{count} andere Erinnerung verliert ein Zitat.|{count} andere Erinnerungen verlieren ein Zitat."],checkpoints:["{count} long task loses its notes.|{count} long tasks lose their notes.","{count} lange Aufgabe verliert ihre Notizen.|{count} lange Aufgaben verlieren ihre Notizen."],proposals:["{count} extraction loses its proposal and note.|{count} extractions lose their proposal and note.","{count} Auswertung verliert Vorschlag und Notiz.|{count} Auswertungen verlieren Vorschlag und Notiz."],commands:["EVE loses what it learned there about these commands:","EVE verliert, was es dabei \xFCber diese Befehle gelernt hat:"],lines:["These lines are deleted from your files:","Diese Zeilen werden aus deinen Dateien gel\xF6scht:"],keptCommands:["These commands stay, because they were taught or judged:","Diese Befehle bleiben, weil sie beigebracht oder bewertet wurden:"],stays:["These memories stay:","Diese Erinnerungen bleiben:"],household:["with the household: {text}","beim Haushalt: {text}"],own:["with you: {text}","bei dir: {text}"],other:["with {user}: the private original, which only {user} can forget","bei {user}: das private Original, das nur {user} vergessen lassen kann"]});function J5(L,V=[]){return V.length?[L,...V.map(C=>`\u2022 ${C}`)].join(`
`):""}function Y5(L){let V=["replies","quotes","checkpoints","proposals"].filter(e=>L[e]).map(e=>C2(e,{count:L[e]??0})),C=L.lines?.map(({file:e,text:r})=>`${e}: ${r}`),H=L.stays?.map(({scope:e,user:r,text:t})=>t===null?C2("other",{user:r??""}):C2(e==="user"?"own":"household",{text:t}));return[V.join(" "),J5(C2("commands"),L.commands),J5(C2("lines"),C),J5(C2("keptCommands"),L.kept_commands),J5(C2("stays"),H)].filter(Boolean)}var h=A({back:["Claims","Aussagen"],edit:["Edit","Bearbeiten"],text:["Text","Text"],save:["Save","Speichern"],cancel:["Cancel","Abbrechen"],follows:["This claim follows a device, a tool or a note. Its text can be changed only there.","Diese Aussage folgt einem Ger\xE4t, einem Werkzeug oder einer Notiz. Ihr Text l\xE4sst sich nur dort \xE4ndern."],shareTitle:["Share with the household?","Mit dem Haushalt teilen?"],shareText:["Everyone at home, and every voice satellite, can then be told this text. Its evidence and history stay private.","Alle im Haushalt und jeder Sprachsatellit k\xF6nnen diesen Text dann erfahren. Belege und Verlauf bleiben privat."],forget:["Forget","Vergessen"],forgetTitle:["Forget this for good?","Endg\xFCltig vergessen?"],forgetClaim:["The claim goes, with its evidence, history and activity.","Die Aussage wird samt Belegen, Verlauf und Aktivit\xE4t gel\xF6scht."],forgetDuplicates:["So does {count} duplicate of it.|So do {count} duplicates of it.","Ebenso {count} Duplikat.|Ebenso {count} Duplikate."],forgetShared:["It was shared: both the private copy and the household's go.","Sie wurde geteilt: Die private Fassung und die des Haushalts werden gel\xF6scht."],forgetTurns:["One sentence that it came from or that repeats it goes too.|The {count} sentences that it came from or that repeat it go too.","Auch ein Satz, aus dem sie stammt oder der sie wiederholt, wird gel\xF6scht.|Auch die {count} S\xE4tze, aus denen sie stammt oder die sie wiederholen, werden gel\xF6scht."],forgetOthers:["Where other users repeated it in private, it stays with them.","Wo andere Benutzer sie privat wiederholt haben, bleibt sie bei ihnen."],forgetFinal:["This cannot be undone.","Das l\xE4sst sich nicht r\xFCckg\xE4ngig machen."],forgetSource:["It comes back as long as its device or tool exists.","Solange es ihr Ger\xE4t oder Werkzeug gibt, kommt sie wieder."],forgotten:["Forgotten.","Vergessen."],activity:["Activity","Aktivit\xE4t"],never:["Never","Noch nie"],times:["Once|{count} times","Einmal|{count}-mal"],counted:["Counts the events that are still kept and that you may see.","Gez\xE4hlt sind die Ereignisse, die noch gespeichert sind und die du sehen darfst."],allEvents:["All its events","Alle Ereignisse dazu"],about:["Details","Details"],id:["ID","ID"],kind:["Kind","Art"],scope:["Scope","Gilt f\xFCr"],lifecycle:["Status","Status"],review:["Review policy","Pr\xFCfung"],writer:["Origin","Herkunft"],created_at:["Stored","Gespeichert"],stated_at:["Last backed","Zuletzt belegt"],valid_from:["Valid from","G\xFCltig ab"],valid_until:["Valid until","G\xFCltig bis"],subjects:["Speaks of","Handelt von"],evidence:["Evidence","Belege"],noEvidence:["None is left.","Es sind keine mehr da."],kept:["Open the conversation","Zum Gespr\xE4ch"],gone:["The conversation is no longer stored","Das Gespr\xE4ch ist nicht mehr gespeichert"],private:["From someone's private conversation","Aus einem privaten Gespr\xE4ch"],relations:["Relations","Beziehungen"],history:["History","Verlauf"],formerText:["Before:","Vorher:"],payload:["Payload","Zusatzdaten"]}),$7=A({disputed:["Another claim says otherwise. Approve this one if it is right.","Eine andere Aussage widerspricht. Gib diese frei, wenn sie stimmt."],secret:["It gives a password or code away, so EVE no longer uses it. Forget it.","Sie verr\xE4t ein Passwort oder einen Code, darum nutzt EVE sie nicht mehr. Lass sie vergessen."],subject_removed:["A device or room that it names is gone. Approve it if it still holds.","Ein Ger\xE4t oder Raum, den sie nennt, fehlt. Gib sie frei, wenn sie weiter gilt."]}),R7=A({correction:["Stands until someone corrects it","Gilt, bis jemand sie korrigiert"],dream:["A confirmation or a dream makes it active","Wird durch Best\xE4tigung oder im Traum aktiv"],approval:["Only an approval makes it active","Wird nur durch eine Freigabe aktiv"],source:["Follows its source","Folgt ihrer Quelle"]}),F7=A({asked:["EVE was asked to remember it","EVE sollte sie sich merken"],stated:["Stated in a conversation","Im Gespr\xE4ch gesagt"],heard:["Picked up in a conversation","Im Gespr\xE4ch aufgeschnappt"],registry:["Home Assistant's devices and rooms","Ger\xE4te und R\xE4ume in Home Assistant"],tool:["A tool call","Ein Werkzeugaufruf"],note:["MEMORY.md","MEMORY.md"],backfill:["A daily note","Eine Tagesnotiz"]}),D7=A({quote:["Quote","Zitat"],tool_result:["A tool's result","Ergebnis eines Werkzeugs"],registry:["Entry in Home Assistant","Eintrag in Home Assistant"],note:["Line of a note","Zeile einer Notiz"]}),_7=A({supersedes_out:["Supersedes","Ersetzt"],supersedes_in:["Superseded by","Ersetzt durch"],refines_out:["Refines","Pr\xE4zisiert"],refines_in:["Refined by","Pr\xE4zisiert durch"],contradicts_out:["Contradicts","Widerspricht"],contradicts_in:["Contradicted by","Im Widerspruch zu"],duplicates_out:["Duplicate of","Duplikat von"],duplicates_in:["Has the duplicate","Hat das Duplikat"],part_of_out:["Part of","Geh\xF6rt zu"],part_of_in:["Contains","Enth\xE4lt"]});var N7=200;function W7({text:L}){let V=[...L];return V.length>N7?`${V.slice(0,N7).join("")}\u2026`:L}function z7({lifecycle:L,flag:V,scope:C}){if(V==="secret")return[];let H=L==="active"||L==="candidate";return[["approve",L!=="active"||!!V],["retire",H],["reject",L!=="invalid"],["share",H&&C==="user"]].filter(([,r])=>r).map(([r])=>r)}async function I7(L,V,C){if(C==="share"){let e=`${W7(V)}

${h("shareText")}`,r={title:h("shareTitle"),text:e,confirm:m2(C)};if(!await L.shell.ask(r))return}let H=(await q5(L,V.id,C))?.id;H&&H!==V.id&&M1(p(`claim/${H}`))}async function G7(L,V){let C=await L.act("forget",{claim_id:V.id});if(!C)return;let H=C.claims-(C.shared?2:1),r=[h("forgetClaim"),C.shared&&h("forgetShared"),H>0&&h("forgetDuplicates",{count:H}),C.turns&&h("forgetTurns",{count:C.turns}),V.scope!=="user"&&h("forgetOthers"),["registry","tool"].includes(V.writer)&&h("forgetSource")].filter(Boolean).join(" "),t=[W7(V),r,...Y5(C),h("forgetFinal")].join(`

`),i={title:h("forgetTitle"),text:t,confirm:h("forget"),destructive:!0};await L.shell.ask(i)&&await L.act("forget",{claim_id:V.id,confirm:!0})&&(L.shell.toast({text:h("forgotten")}),location.pathname===p(`claim/${V.id}`)&&n2("explorer",!0))}var J9=["created_at","stated_at","valid_from","valid_until"],u2=(L,V)=>M`<section class="card stack" aria-label=${L}>
    <h3>${L}</h3>
    ${V}
  </section>`,X5=(L,V)=>M`<ul class="list">
    ${L.map(C=>M`<li>${V(C)}</li>`)}
  </ul>`,U7=({id:L,text:V})=>M`<a class="text" href=${p(`claim/${L}`)}>${V}</a>`,j7=(L,{id:V,activity:C})=>u2(h("activity"),M`${X5(C,({station:H,count:e,last_at:r})=>M`<a class="station" href=${p("timeline",{claim_id:V,station:H})}>
            <span>${o1.or(H)}</span>
            <span class="muted">
              ${r?M`${h("times",{count:e})} · ${C1(L,r)}`:h("never")}
            </span>
          </a>`)} <small class="muted">${h("counted")}</small>
      <a href=${p("timeline",{claim_id:V})}>${h("allEvents")}</a>`);function Q7(L,V){let C=[[h("kind"),K.or(V.kind)],[h("scope"),D3(L,V)],[h("lifecycle"),e1.or(V.lifecycle)],[h("review"),R7.or(V.review)],[h("writer"),F7.or(V.writer)],...J9.map(e=>[h(e),V[e]&&i1(L,V[e])]),[h("subjects"),V.subjects.map(({name:e})=>e).join(", ")],[h("id"),M`<code>${V.id}</code>`]],H=([e,r])=>r?M`<dt>${e}</dt>
          <dd class="text">${r}</dd>`:a;return u2(h("about"),M`<dl class="facts">${C.map(H)}</dl>`)}function q7(L,{evidence:V}){let C=({basis:e,at:r,quote:t,pointer:i,turn:o,turn_id:n})=>M`${t?M`<blockquote class="text">${t}</blockquote>`:a}
      <div class="muted">${D7.or(e)} · ${i1(L,r)}</div>
      ${i?M`<code>${i}</code>`:a}
      ${o==="kept"?M`<a href=${p(`turn/${n}`)}>${h(o)}</a>`:o&&M`<div class="muted">${h(o)}</div>`}`,H=M`<p class="muted">${h("noEvidence")}</p>`;return u2(h("evidence"),V.length?X5(V.toReversed(),C):H)}function K7({relations:L}){let V=C=>M`<span class="muted">${_7.or(`${C.link}_${C.direction}`)}</span
      >${U7(C)}`;return L.length?u2(h("relations"),X5(L,V)):a}function J7(L,{transitions:V}){let C=({at:H,change:e,lifecycle:r,former_text:t,claim:i,user:o})=>M`<div>${Q5.or(e)}</div>
      <div class="muted text">
        ${e1.or(r)} · ${i1(L,H)}${o?` \xB7 ${o}`:""}
      </div>
      ${t?M`<div class="text">${h("formerText")} ${t}</div>`:a}
      ${i?U7(i):a}`;return u2(h("history"),X5(V.toReversed(),C))}var Y7=({payload:L})=>Object.keys(L).length?u2(h("payload"),M`<pre>${JSON.stringify(L,null,2)}</pre>`):a;var X7=[v,m`
    h2 {
      white-space: pre-line;
    }
    h2:focus-visible {
      outline: none;
    }
    .back {
      justify-self: start;
    }
    section.stack {
      gap: 4px;
    }
    section a {
      display: flex;
      align-items: center;
      min-height: 40px;
    }
    .list > li {
      padding: 8px 0;
    }
    .station {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 12px;
    }
    blockquote {
      margin: 0 0 4px;
      padding-inline-start: 12px;
      border-inline-start: 3px solid var(--divider-color);
    }
    textarea {
      resize: vertical;
    }
    form .field {
      flex: none;
    }
  `];var Z2=class extends B{constructor(){super(...arguments);this.arrived=!1;this.claim=new g(this,"claim",["claims","events"],()=>({claim_id:this.item||"?"}))}willUpdate(C){C.has("item")&&([this.editing,this.arrived]=[void 0,!1])}updated(){this.arrived||!this.claim.value||(this.arrived=!0,this.focusOn("h2"))}async focusOn(C){await this.updateComplete,this.renderRoot.querySelector(C)?.focus()}edit(C){this.editing=C,this.focusOn(C===void 0?"#edit":"textarea")}async save(C){C.preventDefault();let H=new FormData(C.target).get("text");await this.app.act("review_claim",{claim_id:this.item,text:H})&&(await this.claim.refresh(),this.edit())}async decide(C,H){await I7(this.app,C,H),await this.claim.refresh(),await this.focusOn("h2")}editor(C){let H=e=>e.key==="Escape"&&this.edit();return M`<form class="card stack" @submit=${this.save} @keydown=${H}>
      <label class="field">
        <span>${h("text")}</span>
        <textarea name="text" rows="4" required .value=${C}></textarea>
      </label>
      <div class="row">
        <button>${h("save")}</button>
        <button type="button" class="plain" @click=${()=>this.edit()}>${h("cancel")}</button>
      </div>
    </form>`}head(C){let H=M`<button id="edit" @click=${()=>this.edit(C.text)}>
      ${h("edit")}
    </button>`;return M`<div class="card stack">
      <h2 class="text" tabindex="-1">${C.text}</h2>
      <div class="row">${l2(this.app.hass,C)}</div>
      ${C.flag?M`<p class="alert warn">${$7.or(C.flag)}</p>`:a}
      ${C.editable?a:M`<p class="muted">${h("follows")}</p>`}
      <div class="row">
        ${z7(C).map(e=>M`<button
              class=${e==="approve"?"good":""}
              @click=${()=>this.decide(C,e)}
            >
              ${m2(e)}
            </button>`)}
        ${C.editable?H:a}
        <button class="bad" @click=${()=>G7(this.app,C)}>${h("forget")}</button>
      </div>
    </div>`}render(){let{hass:C}=this.app;return M`<div class="stack">
      ${I5("explorer",h("back"),"button back")}
      ${this.editing===void 0?a:this.editor(this.editing)}
      ${O(this.claim,H=>M`${this.editing===void 0?this.head(H):a}
            <div class="columns">
              <div class="stack">
                ${q7(C,H)} ${j7(C,H)} ${K7(H)}
              </div>
              <div class="stack">
                ${Q7(C,H)} ${J7(C,H)} ${Y7(H)}
              </div>
            </div>`)}
    </div>`}};Z2.styles=X7,d([Z()],Z2.prototype,"editing",2),Z2=d([l("eve-inspector")],Z2);var Y9=500,n1=class extends w{constructor(){super(...arguments);this.busyUntil=0}async change(C,H,e){let r=performance.now();if(r<this.busyUntil)return!1;this.busyUntil=1/0;let t=()=>[...this.renderRoot.querySelectorAll("li")],i=t().findIndex(n=>n.matches(":focus-within")),o=await this.app.act(C,H);if(await Promise.all(e.map(n=>n.refresh())),await this.updateComplete,this.busyUntil=r+Y9,i>=0&&!this.shadowRoot?.activeElement){let n=t()[i]??t().at(-1)??this.renderRoot.querySelector(".intro");n?.setAttribute("tabindex","-1"),n?.focus()}return o!==void 0}};var y=A({right:["Right","Richtig"],wrong:["Wrong","Falsch"],reject:["Reject","Ablehnen"],rejectHint:["Do not learn from this","Daraus nichts lernen"],withdraw:["Withdraw","Zur\xFCcknehmen"],undo:["Undo","R\xFCckg\xE4ngig"],why:["Why?","Warum?"],private:["Only you see this","Nur f\xFCr dich sichtbar"],toApprovals:["To approvals","Zu den Freigaben"],quoted:["\u201C{text}\u201D","\u201E{text}\u201C"]}),S1=A({confirm:["Right: \u201C{text}\u201D","Richtig: \u201E{text}\u201C"],refute:["Wrong: \u201C{text}\u201D","Falsch: \u201E{text}\u201C"],reject:["Rejected: \u201C{text}\u201D","Abgelehnt: \u201E{text}\u201C"],withdraw:["Withdrawn: \u201C{text}\u201D","Zur\xFCckgenommen: \u201E{text}\u201C"],sensitive:["Right, but it runs only once you approve it.","Richtig, l\xE4uft aber erst, wenn du es freigibst."]}),C4=A({eve:["EVE worked it out","Von EVE erschlossen"],llm:["The LLM did this","Vom LLM ausgef\xFChrt"],matcher:["Home Assistant did this","Von Home Assistant ausgef\xFChrt"]}),X9=A({open:["Still learning","Wird noch gelernt"],automatic:["Confirmed automatically","Automatisch best\xE4tigt"],confirm:["Confirmed by a person","Von Hand best\xE4tigt"],taught:["Taught","Beigebracht"],refute:["Marked wrong","Als falsch markiert"],suspend:["Corrected or reversed","Korrigiert oder r\xFCckg\xE4ngig gemacht"],reject:["Rejected","Abgelehnt"]}),C6={automatic:"info",confirm:"good",taught:"good",refute:"bad",suspend:"warn"},H4=L=>b(X9.or(L.status),C6[L.status]),A1=L=>M`<p class="sentence text">${Y1(y("quoted",{text:L}))}</p>`;function h2(L,V){let C=[C4.has(V.source)&&C4(V.source),L.areas[V.area_id??""]?.name,V.private&&y("private")].filter(Boolean);return M`<span class="origin muted text">
    ${C.map(H=>`${H} \xB7 `)}${C1(L,V.at)}
  </span>`}var S2=L=>L.source==="taught"?a:M`<a class="why" href=${p(`turn/${L.id}`)}>${y("why")}</a>`,U=m`
  .sentence {
    font-size: 17px;
    font-weight: 500;
    line-height: 1.35;
  }
  .origin {
    font-size: 12px;
  }
  .why {
    display: inline-flex;
    align-items: center;
    min-height: 40px;
    padding: 0 12px;
    font-weight: 500;
  }
  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 8px 16px;
  }
  .entry > .stack {
    flex: 1 1 300px;
    gap: 4px;
  }
  h3 {
    padding: 0 8px;
  }
  .intro {
    padding: 0 8px;
    color: var(--secondary-text-color);
  }
`;var j=A({intro:["EVE does not unlock, disarm or open anything until an administrator has approved that very plan. An approval ends when one of its scripts or scenes is edited.","EVE entriegelt, entsch\xE4rft und \xF6ffnet nichts, bevor ein Administrator genau diesen Plan freigegeben hat. Eine Freigabe erlischt, wenn eines ihrer Skripte oder eine ihrer Szenen bearbeitet wird."],llm:["This holds back only EVE. The LLM itself is not held back: it gets the sentence meanwhile, and can work whatever is exposed to Assist.","Das h\xE4lt nur EVE zur\xFCck. Das LLM selbst wird nicht aufgehalten: Es bekommt den Satz solange und kann alles bedienen, was f\xFCr Assist verf\xFCgbar ist."],waiting:["Waiting for approval","Wartet auf Freigabe"],approved:["Approved","Freigegeben"],noneWaiting:["No plan is waiting.","Kein Plan wartet."],noneApproved:["No plan has been approved.","Kein Plan ist freigegeben."],private:["A private sentence","Ein privater Satz"],forgotten:["A forgotten sentence","Ein vergessener Satz"],approve:["Approve","Freigeben"],revoke:["Revoke","Widerrufen"],question:["Approve this plan?","Diesen Plan freigeben?"],warning:["From now on EVE carries it out at once, for anyone who says this to a voice satellite. Nothing moves now.","Ab jetzt f\xFChrt EVE ihn sofort aus, f\xFCr jeden, der das zu einem Sprachsatelliten sagt. Jetzt wird nichts geschaltet."],didApprove:["The plan is approved.","Der Plan ist freigegeben."],didRevoke:["The approval is revoked.","Die Freigabe ist widerrufen."]}),V4=L=>j(L.forgotten?"forgotten":"private"),g2=class extends n1{constructor(){super(...arguments);this.brief=!1;this.waiting=this.paged("waiting");this.approved=this.paged("approved")}paged(C){let H=()=>this.brief&&C==="approved"?void 0:{list:C};return new F(this,"learning/approvals",["learning"],H)}async decide(C,H){let{shell:e}=this.app,t=`${C.text?y("quoted",{text:C.text}):V4(C)}

${j("warning")}`;if(!H&&!await e.ask({title:j("question"),text:t,confirm:j("approve")}))return;let i={approval_id:C.id,revoke:H};await this.change("learning/approve",i,[this.waiting,this.approved])&&e.toast({text:j(H?"didRevoke":"didApprove")})}row(C,H){let{hass:e}=this.app,r=C.plan.flatMap(t=>t.entities.length?t.entities.map(i=>({...t,entities:[i]})):t);return M`<div class="entry">
      <div class="stack">
        ${C.text?A1(C.text):M`<p class="sentence muted">${V4(C)}</p>`}
        ${r.length?E(e,r):""}
        <span class="origin muted">${C1(e,C.at)}</span>
      </div>
      <button class=${H?"bad":"good"} @click=${()=>this.decide(C,H)}>
        ${j(H?"revoke":"approve")}
      </button>
    </div>`}update(C){this.hidden=this.brief&&!this.waiting.error&&!this.waiting.value?.items.length,super.update(C)}render(){return this.hidden?a:M`<div class="stack">
      <h3>${j("waiting")}</h3>
      <p class="intro">${j("intro")}</p>
      <p class="intro">${j("llm")}</p>
      ${G(this.waiting,j("waiting"),j("noneWaiting"),C=>this.row(C,!1))}
      ${this.brief?a:M`<h3>${j("approved")}</h3>
              ${G(this.approved,j("approved"),j("noneApproved"),C=>this.row(C,!0))}`}
    </div>`}};g2.styles=[v,U],d([u({type:Boolean})],g2.prototype,"brief",2),g2=d([l("eve-approvals")],g2);var M4=["intent.HassStartTimer","intent.HassIncreaseTimer","intent.HassCancelTimer","intent.HassBroadcast"],q2=["turn_on","turn_off","toggle"],C3={light:q2,switch:q2,input_boolean:q2,cover:["open_cover","close_cover","stop_cover","set_cover_position"],valve:["open_valve","close_valve","set_valve_position"],climate:["set_temperature","turn_on","turn_off"],water_heater:["set_temperature","turn_on","turn_off"],fan:[...q2,"set_percentage"],humidifier:[...q2,"set_humidity"],media_player:["media_play","media_pause","media_next_track","media_previous_track","volume_up","volume_down","volume_set","play_best_hit","turn_on","turn_off"],lock:["lock","unlock"],vacuum:["start","pause","return_to_base","clean_area"],todo:["add_item"],lawn_mower:["start_mowing","pause","dock"],scene:["turn_on"],script:["turn_on"],button:["press"],input_button:["press"],number:["set_value"],input_number:["set_value"]},_3=/^(scene|script|todo|(input_)?(button|number))\./,$1=(L,V,C)=>({field:L,label:V,kind:"number",...C}),K2=(L,V=!1)=>({field:L,label:L,kind:"text",optional:V}),L4=[$1("position","position")],e4=[$1("temperature","temperature")],r4=[$1("value","value")],t4=[$1("minutes","minutes"),K2("name",!0)],i4={"light.turn_on":[$1("brightness_pct","brightness",{optional:!0})],"cover.set_cover_position":L4,"valve.set_valve_position":L4,"climate.set_temperature":e4,"water_heater.set_temperature":e4,"fan.set_percentage":[$1("percentage","speed")],"humidifier.set_humidity":[$1("humidity","humidity")],"media_player.volume_set":[$1("volume_level","volume",{scale:.01})],"media_player.play_best_hit":[K2("search_query")],"vacuum.clean_area":[{field:"cleaning_area_id",label:"room",kind:"room",listed:!0}],"todo.add_item":[K2("item")],"number.set_value":r4,"input_number.set_value":r4,"intent.HassStartTimer":t4,"intent.HassIncreaseTimer":t4,"intent.HassCancelTimer":[K2("name",!0)],"intent.HassBroadcast":[K2("message")]},o4=A({brightness:["Brightness in % (optional)","Helligkeit in % (optional)"],position:["Position in %","Position in %"],temperature:["Temperature","Temperatur"],volume:["Volume in %","Lautst\xE4rke in %"],speed:["Speed in %","Geschwindigkeit in %"],humidity:["Humidity in %","Luftfeuchtigkeit in %"],value:["Value","Wert"],minutes:["Minutes","Minuten"],name:["Name (optional)","Name (optional)"],item:["List item","Listeneintrag"],search_query:["What to search for","Suchbegriff"],message:["Message","Nachricht"],room:["Room","Raum"]}),J2=A({light:["Lights","Lichter"],switch:["Switches","Schalter"],input_boolean:["Toggle helpers","Schalter-Helfer"],cover:["Blinds and covers","Rolll\xE4den und Tore"],valve:["Valves","Ventile"],climate:["Heating and cooling","Heizung und Klima"],water_heater:["Water heaters","Warmwasser"],fan:["Fans","Ventilatoren"],humidifier:["Humidifiers","Luftbefeuchter"],media_player:["Media players","Mediaplayer"],lock:["Locks","Schl\xF6sser"],vacuum:["Vacuums","Staubsauger"],lawn_mower:["Lawn mowers","Rasenm\xE4her"],scene:["Scenes","Szenen"],script:["Scripts","Skripte"],button:["Buttons","Tasten"],input_button:["Button helpers","Tasten-Helfer"],number:["Numbers","Zahlen"],input_number:["Number helpers","Zahlen-Helfer"],todo:["Lists","Listen"]}),g1=L=>L.split(".")[0]??"";var R1=A({action:["as the action: {value}","als Aktion: {value}"],target:["as the target: {value}","als Ziel: {value}"],domain:["as a kind of device: {value}","als Ger\xE4teart: {value}"],backed:["Well backed","Gut belegt"],guess:["A guess","Vermutung"],roots:["Heard in one conversation|Heard in {count} separate conversations","In einem Gespr\xE4ch geh\xF6rt|In {count} getrennten Gespr\xE4chen geh\xF6rt"],with:["With \u201C{word}\u201D","Mit \u201E{word}\u201C"],without:["Without it","Ohne das Wort"],against:["What speaks against it","Was dagegen spricht"],missing:["What is still missing","Was noch fehlt"]}),a4=A({up:["more, or up","mehr oder hoch"],down:["less, or down","weniger oder runter"],set:["set a value","einen Wert einstellen"]}),H6=A({second_root:["A second conversation that uses the word this way.","Ein zweites Gespr\xE4ch, in dem das Wort so benutzt wird."],other_companions:["Another sentence with this word among different words.","Ein weiterer Satz, in dem das Wort neben anderen W\xF6rtern steht."],contrast:["A similar sentence without the word that did something else.","Ein \xE4hnlicher Satz ohne das Wort, der etwas anderes bewirkt hat."],majority:["A clear majority: too many sentences use the word differently.","Eine klare Mehrheit: Zu viele S\xE4tze benutzen das Wort anders."]});function V6(L,{field:V,value:C,example:H}){let[e="",...r]=C.split(" "),[t]=H.plan;return V==="action"?a4.has(e)?a4(e):s2(L,`${g1(t?.action??"")}.${e}`):["entity","device","area","floor","label"].includes(r[0]??"")&&t?t.entities.map(o=>o.name).join(", "):J2.or(e)}function n4(L,V){let{word:C,contrasts:H,counter_examples:e,missing:r}=V,t=({text:o,plan:n})=>M`<p class="text">${y("quoted",{text:o})}</p>
      <div class="muted small">${E(L,n)}</div>`,i=(o,n)=>n.length?M`<div>
          <h4>${o}</h4>
          <ul>
            ${n.map(x=>M`<li>${x}</li>`)}
          </ul>
        </div>`:a;return M`<section class="card stack" aria-label=${C}>
    <div>
      <h3 class="text">
        <b>${y("quoted",{text:C})}</b> ${R1(V.field,{value:V6(L,V)})}
      </h3>
      ${r.length?b(R1("guess"),"warn"):b(R1("backed"),"good")}
      <span class="muted small">${R1("roots",{count:V.roots})}</span>
    </div>
    <table ?hidden=${!H.length}>
      <thead>
        <tr>
          <th class="text">${R1("with",{word:C})}</th>
          <th>${R1("without")}</th>
        </tr>
      </thead>
      <tbody>
        ${H.map(o=>M`<tr>
              ${o.map(n=>M`<td>${t(n)}</td>`)}
            </tr>`)}
      </tbody>
    </table>
    ${i(R1("against"),e.map(t))} ${i(R1("missing"),r.map(H6.or))}
  </section>`}var A4=m`
  section h3 {
    padding: 0;
    font-weight: 400;
  }
  h4,
  th {
    margin: 0;
    font-weight: 500;
    text-align: start;
  }
  ul {
    padding-inline-start: 20px;
  }
  .small {
    font-size: 12px;
  }
  table {
    width: calc(100% + 8px);
    margin: -4px;
    border-spacing: 4px;
    table-layout: fixed;
  }
  td {
    padding: 8px;
    border-radius: 8px;
    background: var(--eve-tint);
    vertical-align: top;
  }
  td:first-child {
    background: color-mix(in srgb, var(--primary-color) 12%, transparent);
  }
`;var L6=A({language:["Language of the sentence","Sprache des Satzes"]});function f2(L,[V,...C],H,e){if(!V||!C.length)return a;let r=new Intl.DisplayNames(L.language,{type:"language"}),t=o=>/^[a-z]{2,3}$/.test(o)?r.of(o)??o:o,i=C.map(o=>[o,t(o)]);return _(L6("language"),i,H===V?"":H,e,t(V))}var H3=A({intro:["EVE learns what a word means by comparing similar sentences with and without it. Until you enter something, you see the words of the latest commands.","EVE lernt die Bedeutung eines Wortes, indem es \xE4hnliche S\xE4tze mit und ohne das Wort vergleicht. Ohne Eingabe siehst du die W\xF6rter der letzten Befehle."],text:["A word or a sentence","Ein Wort oder ein Satz"],show:["Examine","Untersuchen"],nothing:["EVE has no guess about any word yet. That takes a few commands.","EVE hat noch zu keinem Wort eine Vermutung. Daf\xFCr braucht es ein paar Befehle."],unknown:["EVE has no guess about these words. Names, numbers and fillers need none, and other words must first be heard in a command.","Zu diesen W\xF6rtern hat EVE keine Vermutung. Namen, Zahlen und F\xFCllw\xF6rter brauchen keine, andere W\xF6rter m\xFCssen erst in einem Befehl vorkommen."]}),O2=class extends B{constructor(){super(...arguments);this.choices=new g(this,"learning/choices",[]);this.found=new g(this,"learning/diagnosis",["learning"],()=>({text:this.param("text"),language:this.param("language")}))}submit(C){C.preventDefault(),this.setParams({text:this.input.value.trim()})}render(){let{hass:C}=this.app,[H,e]=[this.param("text"),this.choices.value?.languages??[]];return M`<div class="stack">
      <p class="intro">${H3("intro")}</p>
      <form class="row" style="align-items: end" @submit=${this.submit}>
        <label class="field"><span>${H3("text")}</span><input type="search" .value=${H} /></label>
        ${f2(C,e,this.param("language"),r=>this.setParams({language:r}))}
        <button>${H3("show")}</button>
      </form>
      ${O(this.found,({hypotheses:r})=>r.length?r.map(t=>n4(C,t)):M`<div class="card">${H1(H3(H?"unknown":"nothing"))}</div>`)}
    </div>`}};O2.styles=[v,U,A4],d([k1("input")],O2.prototype,"input",2),O2=d([l("eve-diagnosis")],O2);var d4=A({confirmed:["A person confirmed or taught these, or separate conversations agreed on them.","Das hat jemand best\xE4tigt oder beigebracht, oder getrennte Gespr\xE4che waren sich einig."],contradicted:["EVE does not do this for these sentences. A correction holds until the LLM agrees with itself twice again; \u201Cwrong\u201D holds until you withdraw it.","Das tut EVE bei diesen S\xE4tzen nicht. Eine Korrektur gilt, bis das LLM wieder zweimal gleich antwortet; \u201Efalsch\u201C gilt, bis du es zur\xFCcknimmst."],rejected:["EVE learns nothing from these.","Daraus lernt EVE nichts."]}),e6=A({confirmed:["Nothing is confirmed yet. Mark a sentence as right, or teach one.","Noch ist nichts best\xE4tigt. Markiere einen Satz als richtig oder bring einen bei."],contradicted:["Nothing has been corrected or marked as wrong.","Nichts wurde korrigiert oder als falsch markiert."],rejected:["Nothing has been rejected.","Nichts wurde abgelehnt."]}),w2=class extends n1{constructor(){super(...arguments);this.list="confirmed";this.page=new F(this,"learning/experiences",["learning"],()=>({list:this.list}))}async judge({id:C,text:H},e,r){let t=n=>({experience_id:C,verdict:n});if(!await this.change("learning/judge",t(e),[this.page]))return;let i=()=>this.app.act("learning/judge",t(r??e)),o=r&&{label:y("undo"),run:i};this.app.shell.toast({text:S1(e,{text:H}),action:o})}button(C){let H=(e,r,t,i)=>M`<button class=${r} @click=${()=>this.judge(C,t,i)}>${e}</button>`;switch(C.status){case"automatic":return H(y("wrong"),"bad","refute","withdraw");case"confirm":case"refute":case"reject":return H(y("withdraw"),"","withdraw",C.status);case"suspend":return H(y("withdraw"),"","withdraw");default:return C.can_reject?H(y("reject"),"bad","reject","withdraw"):a}}render(){let{hass:C}=this.app,H=e=>M`<div class="entry">
        <div class="stack">
          ${A1(e.text)} ${E(C,e.plan)}
          <div class="row">${H4(e)} ${h2(C,e)}</div>
        </div>
        <div class="row">${S2(e)} ${this.button(e)}</div>
      </div>`;return M`<div class="stack">
      <p class="intro" tabindex="-1">${d4(this.list)}</p>
      ${G(this.page,d4(this.list),e6(this.list),H)}
    </div>`}};w2.styles=[v,U],d([u()],w2.prototype,"list",2),w2=d([l("eve-judged")],w2);function f1({text:L,language:V,experienceId:C}){return p("learning",{tab:"teach",text:L,language:V,from:C})}function s4(L,V){return p("learning",{tab:"teach",edit:L,wording:V?"1":""})}var m4=A({taught:["Taught","Beigebracht"],learned:["Learned","Gelernt"],wording:["Learned","Gelernt"],question:["Learned question","Gelernte Frage"]}),p4=A({needs_approval:["Waits for approval","Wartet auf Freigabe"],sensitive:["Sensitive, so left to the LLM","Heikel, bleibt daher beim LLM"],out_of_reach:["Reaches no device right now","Erreicht gerade kein Ger\xE4t"],suspended:["Set aside after a correction","Nach einer Korrektur ausgesetzt"],refuted:["Marked wrong","Als falsch markiert"],removed:["Removed","Entfernt"],held_by_claim:["Held back by a memory","Eine Erinnerung spricht dagegen"],taken_first:["Home Assistant takes it first","Home Assistant \xFCbernimmt das zuerst"],observing:["EVE is set not to act","EVE soll laut Einstellung nicht handeln"],other:["Not right now. Try it to see why","Gerade nicht. Ausprobieren zeigt, warum"]}),l4=L=>p4(p4.has(L)?L:"other");var r6=A({withheld:["A memory of the household","Eine Erinnerung des Haushalts"]}),b2=({id:L,text:V})=>L?M`<a class="text" href=${p(`claim/${L}`)}>${V}</a>`:M`<span class="muted">${r6("withheld")}</span>`;var N3=["The sentence means the room that it is said in, and there is none: it was typed, or its satellite has no area.","Der Satz meint den Raum, in dem er gesagt wird, und es gibt keinen: Er wurde getippt, oder sein Satellit hat keinen Bereich."],W3=["Name the room, or say it to a satellite that has an area.","Nenne den Raum oder sag es zu einem Satelliten, der einen Bereich hat."],x4=A({negation:["The sentence holds a negation.","Der Satz enth\xE4lt eine Verneinung."],exception:["The sentence makes an exception.","Der Satz macht eine Ausnahme."],delay:["The sentence is about a later time.","Der Satz meint einen sp\xE4teren Zeitpunkt."],condition:["The sentence has a condition.","Der Satz enth\xE4lt eine Bedingung."],question:["The sentence is a question that EVE cannot answer itself.","Der Satz ist eine Frage, die EVE nicht selbst beantworten kann."],statement:["The sentence may be a remark rather than a command.","Der Satz k\xF6nnte eine Aussage sein und kein Befehl."],correction:["The sentence corrects something said earlier.","Der Satz korrigiert etwas, das vorher gesagt wurde."],answer:["The sentence answers a question of the assistant.","Der Satz beantwortet eine R\xFCckfrage."],previous_turn:["The sentence leans on what was said before.","Der Satz bezieht sich auf das, was vorher gesagt wurde."],unknown_place:["The sentence names a room that your home does not have.","Der Satz nennt einen Raum, den es in deinem Zuhause nicht gibt."],secret:["The sentence seems to hold a code or a password.","Der Satz scheint einen Code oder ein Passwort zu enthalten."],too_long:["The sentence is too long for a command.","Der Satz ist f\xFCr einen Befehl zu lang."],unknown_word:["The sentence holds a word that EVE knows from no command.","Der Satz enth\xE4lt ein Wort, das EVE aus keinem Befehl kennt."],missing_evidence:["EVE has too few examples to be sure what is meant.","EVE hat zu wenige Beispiele, um sicher zu sein, was gemeint ist."],conflicting_evidence:["Such sentences have led to different actions.","Solche S\xE4tze haben zu verschiedenen Aktionen gef\xFChrt."],disputed:["A second opinion clearly disagrees with what the LLM did for this sentence.","Eine zweite Meinung widerspricht klar dem, was das LLM bei diesem Satz getan hat."],held_by_claim:["EVE knows this sentence, but has been told something that may change what it means.","EVE kennt diesen Satz, hat aber etwas erfahren, das seine Bedeutung \xE4ndern k\xF6nnte."],no_room:N3,ambiguous:["The sentence can be read in more than one way.","Der Satz l\xE4sst sich auf mehrere Arten verstehen."],live_state:["The right action depends on the state of devices, on the time or on chance.","Die richtige Aktion h\xE4ngt vom Zustand der Ger\xE4te, von der Zeit oder vom Zufall ab."],not_repeatable:["This takes something that EVE cannot repeat or reverse.","Daf\xFCr ist etwas n\xF6tig, das EVE nicht wiederholen oder umkehren kann."],suspended:["What EVE had learned for this sentence was corrected.","Was EVE zu diesem Satz gelernt hatte, wurde korrigiert."],refuted:["Someone marked the action for this sentence as wrong.","Jemand hat die Aktion zu diesem Satz als falsch markiert."],removed:["Someone removed this phrase.","Jemand hat diesen Satz entfernt."],out_of_range:["The device does not take this value.","Das Ger\xE4t nimmt diesen Wert nicht an."],out_of_reach:["EVE cannot reach what the sentence is about.","EVE erreicht nicht, worum es in dem Satz geht."],nothing_found:["The player's search failed or found nothing to play.","Die Suche des Players ist fehlgeschlagen oder hat nichts Abspielbares gefunden."],no_timer:["The device has no timers, or not exactly one timer fits.","Das Ger\xE4t hat keine Timer, oder es passt nicht genau ein Timer."],not_on_list:["The item is not on the list.","Der Eintrag steht nicht auf der Liste."],not_permitted:["This user may not control one of the devices.","Diese Person darf eines der Ger\xE4te nicht steuern."],sensitive:["The action is sensitive, and EVE had only inferred it.","Die Aktion ist sicherheitsrelevant, und EVE hatte sie nur erschlossen."],needs_approval:["The action is sensitive and has not been approved.","Die Aktion ist sicherheitsrelevant und nicht freigegeben."],taken_first:["Home Assistant's matcher or a sentence trigger takes this sentence before EVE is asked.","Home Assistant selbst oder ein Satz-Ausl\xF6ser \xFCbernimmt diesen Satz, bevor EVE gefragt wird."],echo:["Another satellite heard the same words, and they were carried out there.","Ein anderer Satellit hat dieselben Worte geh\xF6rt, und sie wurden dort ausgef\xFChrt."],observing:["EVE knew what to do, but is set not to act.","EVE wusste, was zu tun ist, soll laut Einstellung aber nicht handeln."],not_ready:["EVE had not read its database yet.","EVE hatte die Datenbank noch nicht gelesen."],internal_error:["Something went wrong inside EVE.","In EVE ist ein Fehler aufgetreten."]}),Y2=["Repeating it changes nothing. If these very words should always run one action at once, teach them.","Wiederholen \xE4ndert nichts. Sollen genau diese Worte immer sofort eine Aktion ausl\xF6sen, bring sie EVE bei."],v4=["Say it as a command that is complete in itself, names the device or the room, and answers no question.","Sag es als Befehl, der f\xFCr sich allein steht, das Ger\xE4t oder den Raum nennt und keine R\xFCckfrage beantwortet."],V3=["If it is a command, EVE takes over once the LLM has done the same in two conversations, or once you confirm or teach it.","Ist es ein Befehl, \xFCbernimmt EVE, sobald das LLM in zwei Gespr\xE4chen dasselbe getan hat oder du ihn best\xE4tigst oder beibringst."],c4=A({negation:Y2,exception:Y2,delay:Y2,condition:Y2,question:["EVE learns a question about the home's present state from the LLM's answers, and no other. If it is meant as a command, teach it.","Eine Frage zum jetzigen Zustand des Zuhauses lernt EVE aus den Antworten des LLM, andere nicht. Ist sie als Befehl gemeint, bring sie EVE bei."],held_by_claim:["If that memory is no longer true, open it and say so. If the sentence should run regardless, teach it.","Stimmt die Erinnerung nicht mehr, \xF6ffne sie und gib das an. Soll der Satz trotzdem gelten, bring ihn EVE bei."],no_room:W3,statement:V3,correction:Y2,answer:v4,previous_turn:v4,unknown_place:["Give the room that is meant this name as a nickname.","Gib dem gemeinten Raum diesen Namen als Spitznamen."],secret:["Nothing changes that: EVE neither stores nor learns such sentences.","Das l\xE4sst sich nicht \xE4ndern: Solche S\xE4tze speichert und lernt EVE nicht."],too_long:["EVE can learn a shorter sentence.","Einen k\xFCrzeren Satz kann EVE lernen."],unknown_word:[`${V3[0]} A word for a device can be its nickname.`,`${V3[1]} Ein Wort f\xFCr ein Ger\xE4t kann dessen Spitzname werden.`],missing_evidence:V3,conflicting_evidence:["Mark a turn that did the right thing as right, or teach the sentence.","Markiere einen Satz, bei dem das Richtige geschah, als richtig oder bring EVE den Satz bei."],disputed:["If the LLM was right, mark its turn as right. Otherwise teach the sentence.","Hatte das LLM recht, markiere das als richtig. Sonst bring EVE den Satz bei."],ambiguous:["Name the device or the room more exactly, or teach the sentence.","Nenne Ger\xE4t oder Raum genauer oder bring EVE den Satz bei."],live_state:["Name the device and the value, or teach the sentence a fixed action.","Nenne Ger\xE4t und Wert oder bring EVE f\xFCr den Satz eine feste Aktion bei."],not_repeatable:["If a script does the job, you can teach EVE a sentence for it.","Erledigt ein Skript die Aufgabe, kannst du EVE einen Satz daf\xFCr beibringen."],suspended:["EVE learns it anew from the LLM's next answers, or when you teach it. A correction that was none can be taken back.","EVE lernt ihn aus den n\xE4chsten Antworten des LLM neu, oder wenn du ihn beibringst. Eine Korrektur, die keine war, l\xE4sst sich zur\xFCcknehmen."],refuted:["Take that verdict back, or teach the right action.","Nimm das Urteil zur\xFCck oder bring EVE die richtige Aktion bei."],removed:["Restore it under \u201CWhat EVE can do\u201D, or teach it again.","Stell ihn unter \u201EWas EVE kann\u201C wieder her oder bring ihn neu bei."],out_of_range:["Name a value within the device's limits.","Nenne einen Wert, den das Ger\xE4t unterst\xFCtzt."],out_of_reach:["Check that the device is available and exposed to Assist.","Pr\xFCfe, ob das Ger\xE4t verf\xFCgbar und f\xFCr Assist freigegeben ist."],nothing_found:["Check that the player finds these words in its own search.","Pr\xFCfe, ob der Player diese W\xF6rter in seiner eigenen Suche findet."],no_timer:["Use a room whose satellite has timers, and name the timer if several are running.","Nimm einen Raum, dessen Satellit Timer hat, und nenne den Timer, wenn mehrere laufen."],not_on_list:["Say the item as it is written on the list.","Nenne den Eintrag so, wie er auf der Liste steht."],not_permitted:["An administrator can change the user's permissions.","Ein Administrator kann die Rechte der Person \xE4ndern."],sensitive:["Teach the sentence word for word, and then approve it.","Bring EVE den Satz w\xF6rtlich bei und gib ihn dann frei."],needs_approval:["EVE takes over once an administrator approves it. Until then the LLM gets the sentence, and is not held back.","EVE \xFCbernimmt, sobald ein Administrator sie freigibt. Bis dahin bekommt das LLM den Satz und wird nicht zur\xFCckgehalten."],taken_first:["If you want EVE's plan, teach it with other words.","Wenn du EVEs Plan willst, bring ihn mit anderen W\xF6rtern bei."],echo:["Nothing needs doing. To run it once more, say it again.","Es ist nichts zu tun. Soll es noch einmal geschehen, sag es erneut."],observing:["Change the mode in EVE's options to let it act.","\xC4ndere den Modus in den Optionen von EVE, damit EVE selbst handelt."],not_ready:["That passes shortly after a start. If not, Home Assistant's log says why.","Das ist kurz nach dem Start vorbei. Wenn nicht, steht der Grund im Protokoll von Home Assistant."],internal_error:["Nothing that you say or set changes that. Home Assistant's log has the details for a bug report.","Daran kannst du nichts \xE4ndern. Die Einzelheiten f\xFCr einen Fehlerbericht stehen im Protokoll von Home Assistant."]});var z3=A({not_exposed:["A device is not exposed to Assist.","Ein Ger\xE4t ist nicht f\xFCr Assist freigegeben."],unavailable:["A device is unavailable.","Ein Ger\xE4t ist nicht verf\xFCgbar."],deleted:["The device or the room for this sentence was deleted.","Das Ger\xE4t oder der Raum zu diesem Satz wurde gel\xF6scht."],nothing_playing:["Nothing is playing there, or waiting to be resumed.","Dort l\xE4uft nichts, und nichts wartet darauf, fortgesetzt zu werden."],no_device:["No device there can do this.","Dort gibt es kein Ger\xE4t, das das kann."],no_room:N3,paused:["Learning is paused, so EVE keeps nothing of this sentence.","Das Lernen ist pausiert, deshalb beh\xE4lt EVE nichts von diesem Satz."],verdict:["EVE knew this sentence, but someone removed it or marked it as wrong.","EVE kannte diesen Satz, aber jemand hat ihn entfernt oder als falsch markiert."],nothing_to_undo:["There is no action of this speaker to take back.","Es gibt hier keine Aktion, die sich zur\xFCcknehmen lie\xDFe."],cannot_undo:["EVE knows no safe way back from the last action.","EVE kennt keinen sicheren Weg, die letzte Aktion zur\xFCckzunehmen."],remembering:["What is to be remembered may correct a memory, or leans on what was said before.","Was EVE sich merken soll, korrigiert vielleicht eine Erinnerung oder bezieht sich auf Vorheriges."],forgetting:["The sentence asks EVE to forget something.","Der Satz bittet EVE, etwas zu vergessen."],secret:["What is to be remembered seems to hold a code or a password.","Was EVE sich merken soll, scheint einen Code oder ein Passwort zu enthalten."],matcher:["Home Assistant understands this sentence itself, so a voice assistant does not ask EVE.","Home Assistant versteht diesen Satz selbst, deshalb fragt ein Sprachassistent EVE nicht."],trigger:["This sentence triggers an automation, so a voice assistant does not ask EVE.","Dieser Satz l\xF6st eine Automation aus, deshalb fragt ein Sprachassistent EVE nicht."]}),u4=A({not_exposed:["Expose it to Assist.","Gib es f\xFCr Assist frei."],unavailable:["Check its power and its integration. EVE takes over as soon as it is back.","Pr\xFCfe seine Stromversorgung und seine Integration. EVE \xFCbernimmt, sobald es wieder da ist."],deleted:["Teach the sentence anew, with a device that exists.","Bring den Satz neu bei, mit einem Ger\xE4t, das es gibt."],nothing_playing:["Say it while something is playing there, or is paused.","Sag es, w\xE4hrend dort etwas l\xE4uft oder pausiert ist."],no_device:["Name a room that has such a device, or teach the sentence another one.","Nenne einen Raum mit einem solchen Ger\xE4t oder bring f\xFCr den Satz ein anderes bei."],no_room:W3,paused:["Resume learning, and EVE learns from the LLM's next answers. Teaching works in a pause too.","Setz das Lernen fort, dann lernt EVE aus den n\xE4chsten Antworten des LLM. Beibringen geht auch in der Pause."],verdict:["Take that verdict back, or teach the sentence.","Nimm das Urteil zur\xFCck oder bring EVE den Satz bei."],nothing_to_undo:["Say it within two minutes of an action, where you gave the command.","Sag es innerhalb von zwei Minuten nach einer Aktion, dort wo du den Befehl gegeben hast."],cannot_undo:["Nothing changes that. Say what should happen instead.","Das l\xE4sst sich nicht \xE4ndern. Sag, was stattdessen geschehen soll."],remembering:["Nothing needs doing. The LLM sorts that out, and it is remembered either way.","Es ist nichts zu tun. Das LLM kl\xE4rt das, und gemerkt wird es in jedem Fall."],forgetting:["Nothing needs doing. EVE reads back what would go, and erases it only after a yes.","Es ist nichts zu tun. EVE liest vor, was verschwinden w\xFCrde, und l\xF6scht es erst nach einem Ja."],secret:["Nothing changes that: EVE stores no secrets.","Das l\xE4sst sich nicht \xE4ndern: EVE speichert keine Geheimnisse."],matcher:["If that is right, all is well. To let EVE decide, use other words, or switch off \u201CPrefer handling commands locally\u201D for the assistant.","Wenn das stimmt, ist alles gut. Soll EVE entscheiden, nimm andere W\xF6rter oder schalte beim Assistenten die bevorzugte lokale Verarbeitung aus."],trigger:["To let EVE decide, use other words, or change the automation's sentence.","Soll EVE entscheiden, nimm andere W\xF6rter oder \xE4ndere den Satz der Automation."]});var I3=0;async function k2(L,V){let C=performance.now();if(!(C<I3)){I3=1/0;try{await V()}finally{I3=C+600}L.announce(["learning"])}}var y2=A({nickname:["Nickname","Spitzname"],area:["For this room","F\xFCr diesen Raum"],entity:["For this device","F\xFCr dieses Ger\xE4t"],choose:["Choose\u2026","Ausw\xE4hlen \u2026"],save:["Save the nickname","Spitznamen speichern"],saved:["EVE knows this name now.","EVE kennt diesen Namen jetzt."],undo:["Undo","R\xFCckg\xE4ngig"]}),O1=class extends w{constructor(){super(...arguments);this.of="area";this.words="";this.language="";this.chosen="";this.choices=new g(this,"learning/choices",[],()=>this.of==="entity"?{}:void 0)}options(){let C=Object.values(this.app.hass.areas),H=this.choices.value?.entities??[];return(this.of==="area"?C.map(({area_id:r,name:t})=>[r,t]):H.map(({entity_id:r,name:t})=>[r,t])).sort((r,t)=>r[1].localeCompare(t[1]))}submit(C){C.preventDefault();let{app:H,language:e}=this,t={nickname:C.target.querySelector("input")?.value.trim(),language:e,[`${this.of}_id`]:this.chosen};k2(H,async()=>{let i=await H.act("remedies/nickname",t);if(!i)return;let o=()=>H.act("learning/judge",{experience_id:i.id,verdict:"reject"});H.shell.toast({text:y2("saved"),action:{label:y2("undo"),run:o}})})}render(){return M`<form class="row" @submit=${this.submit}>
      <label class="field">
        <span>${y2("nickname")}</span>
        <input required autocomplete="off" .value=${this.words} />
      </label>
      ${_(y2(this.of),this.options(),this.chosen,C=>this.chosen=C,y2("choose"))}
      <button ?disabled=${!this.chosen}>${y2("save")}</button>
    </form>`}};O1.styles=[v,m`
      form.row {
        align-items: end;
      }
    `],d([u()],O1.prototype,"of",2),d([u()],O1.prototype,"words",2),d([u()],O1.prototype,"language",2),d([Z()],O1.prototype,"chosen",2),O1=d([l("eve-nickname")],O1);var t6={expose:"/config/voice-assistants/expose",integrations:"/config/integrations/dashboard",assistants:"/config/voice-assistants/assistants",automations:"/config/automation/dashboard",users:"/config/users",lists:"/todo",logs:"/config/logs"},$=A({expose:["Expose devices","Ger\xE4te freigeben"],integrations:["Open the integrations","Integrationen \xF6ffnen"],assistants:["Open the voice assistants","Sprachassistenten \xF6ffnen"],automations:["Open the automations","Automationen \xF6ffnen"],users:["Open the users","Benutzer \xF6ffnen"],lists:["Open the lists","Listen \xF6ffnen"],logs:["Open the log","Protokoll \xF6ffnen"],satellite:["Give {name} a room","{name} einem Raum zuordnen"],claim:["Open the memory","Erinnerung \xF6ffnen"],restore:["Restore the phrase","Satz wiederherstellen"],restored:["The phrase is restored.","Der Satz ist wiederhergestellt."],phrases:["Open \u201CWhat EVE can do\u201D","\u201EWas EVE kann\u201C \xF6ffnen"],teach:["Teach","Beibringen"],resume:["Resume learning","Lernen fortsetzen"],resumed:["EVE learns again.","EVE lernt wieder."],withdraw:["Take the verdict back","Urteil zur\xFCcknehmen"],withdrawn:["The verdict is taken back.","Das Urteil ist zur\xFCckgenommen."],nickname:["Give a nickname","Spitznamen vergeben"],act:["Let EVE act","EVE handeln lassen"],actTitle:["Let EVE act?","EVE handeln lassen?"],actText:["From now on EVE carries out every command that it is sure of. You can change the mode again in its options.","Ab jetzt f\xFChrt EVE jeden Befehl selbst aus, bei dem es sicher ist. Den Modus kannst du in den Optionen wieder \xE4ndern."],acts:["EVE now acts by itself.","EVE handelt jetzt selbst."],approve:["Approve","Freigeben"],approveTitle:["Approve this plan?","Diesen Plan freigeben?"],approveText:["From now on EVE carries it out at once, for anyone who says this to a voice satellite. Nothing moves now.","Ab jetzt f\xFChrt EVE ihn sofort aus, f\xFCr jeden, der das zu einem Sprachsatelliten sagt. Jetzt wird nichts geschaltet."],approved:["The plan is approved.","Der Plan ist freigegeben."],undo:["Undo","R\xFCckg\xE4ngig"]}),X2=(L,V)=>M`<a class="button text" href=${L}>${V}</a>`,H2=class extends w{constructor(){super(...arguments);this.remedies=[];this.naming=!1}async approve(C){let{app:H,tried:e}=this,r=e?.plan.flatMap(o=>o.entities.map(({name:n})=>n))??[],t=[e?.text,r.join(", "),$("approveText")].filter(Boolean).join(`

`);if(!await H.shell.ask({title:$("approveTitle"),text:t,confirm:$("approve")})||!await H.act("learning/approve",{approval_id:C}))return;let i=()=>H.act("learning/approve",{approval_id:C,revoke:!0});H.shell.toast({text:$("approved"),action:{label:$("undo"),run:i}})}async withdraw(C){let{app:H}=this;for(let e of C)if(!await H.act("learning/judge",{experience_id:e,verdict:"withdraw"}))return;H.shell.toast({text:$("withdrawn")})}async restore(C){let{app:H}=this;await H.act("learning/restore",{experience_id:C})&&H.shell.toast({text:$("restored")})}async resume(){await this.app.act("remedies/resume")&&this.app.shell.toast({text:$("resumed")})}async letAct(){let{app:C}=this,H={title:$("actTitle"),text:$("actText"),confirm:$("act")};await C.shell.ask(H)&&await C.act("remedies/act")&&C.shell.toast({text:$("acts")})}button(C,H){return M`<button @click=${()=>k2(this.app,H)}>${C}</button>`}remedy(C){switch(C.kind){case"approve":return this.button($("approve"),()=>this.approve(C.approval_id));case"withdraw":return this.button($("withdraw"),()=>this.withdraw(C.experience_ids));case"resume":return this.button($("resume"),()=>this.resume());case"act":return this.button($("act"),()=>this.letAct());case"teach":return this.tried?X2(f1(this.tried),$("teach")):a;case"claim":return X2(p(`claim/${C.id}`),$("claim"));case"restore":return this.button($("restore"),()=>this.restore(C.experience_id));case"phrases":return X2(p("learning",{tab:"phrases"}),$("phrases"));case"nickname":return M`<button ?hidden=${this.naming} @click=${()=>this.naming=!0}>
          ${$("nickname")}
        </button>`;case"satellite":return X2(`/config/devices/device/${C.device_id}`,$("satellite",{name:C.name}));default:return X2(t6[C.kind],$(C.kind))}}render(){let C=this.remedies.find(H=>H.kind==="nickname");return M`<div class="stack">
      ${C&&this.naming?M`<eve-nickname
              .app=${this.app}
              .of=${C.of}
              .words=${C.words}
              .language=${this.tried?.language??""}
            ></eve-nickname>`:a}
      <div class="row">${this.remedies.map(H=>this.remedy(H))}</div>
    </div>`}};d([u({attribute:!1})],H2.prototype,"remedies",2),d([u({attribute:!1})],H2.prototype,"tried",2),d([Z()],H2.prototype,"naming",2),H2=d([l("eve-remedies")],H2);var Z4=A({taught:["Someone taught or confirmed exactly this sentence.","Jemand hat genau diesen Satz beigebracht oder best\xE4tigt."],exact:["EVE has heard this sentence before, and the examples agree on what it means.","EVE kennt diesen Satz, und die Beispiele stimmen darin \xFCberein, was er bedeutet."],wording:["The sentence fits a wording that was learned or taught, and some of its words fill the slots.","Der Satz passt zu einer gelernten oder beigebrachten Formulierung, und einige W\xF6rter f\xFCllen ihre Platzhalter."],composed:["The sentence is new, but EVE knows each of its words from other commands.","Der Satz ist neu, aber EVE kennt jedes Wort aus anderen Befehlen."],similar:["The sentence matches one that EVE knows, word for word or through a synonym.","Der Satz entspricht einem bekannten, Wort f\xFCr Wort oder \xFCber ein Synonym."],primer:["EVE knows such sentences from its primer, the everyday wordings that it starts with.","EVE kennt solche S\xE4tze aus dem Grundwortschatz, den allt\xE4glichen Formulierungen, mit denen EVE beginnt."],respelled:["A word seems to be misheard, and only one sentence that EVE understands sounds like this one.","Ein Wort scheint falsch erkannt zu sein, und nur ein Satz, den EVE versteht, klingt so \xE4hnlich."],built_in:["Home Assistant's own sentences read this as a question about the home.","Die eingebauten S\xE4tze von Home Assistant erkennen darin eine Frage zum Zuhause."],agreed:["No LLM could be reached. EVE asked about its likeliest reading, and got a yes.","Kein LLM war erreichbar. EVE hat nach der wahrscheinlichsten Lesart gefragt und ein Ja bekommen."],follow_up:["The sentence builds on the action right before it.","Der Satz kn\xFCpft an die Aktion direkt davor an."],undo:["The sentence takes back the last action.","Der Satz nimmt die letzte Aktion zur\xFCck."]}),L3=["If that is wrong, correct EVE right after it acts, or mark the examples as wrong.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder markiere die Beispiele als falsch."],G3=A({taught:["If that is wrong, mark the sentence as wrong or teach it anew.","Ist das falsch, markiere den Satz als falsch oder bring ihn neu bei."],exact:L3,wording:L3,composed:L3,respelled:L3,primer:["If that is wrong, correct EVE right after it acts, or teach this sentence its own action. Both outrank the primer.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder bring f\xFCr diesen Satz eine eigene Aktion bei. Beides geht dem Grundwortschatz vor."],built_in:["If the answer is wrong, tell EVE so right after it.","Ist die Antwort falsch, sag es EVE direkt danach."],similar:["If that is wrong, correct EVE right after it acts, or teach this sentence its own action.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder bring f\xFCr diesen Satz eine eigene Aktion bei."],agreed:["If that is wrong, correct EVE right after the action, or withdraw the confirmation.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder nimm die Best\xE4tigung zur\xFCck."],follow_up:["If that is wrong, say \u201Cundo\u201D and name the device. Nothing is learned from a follow-up.","Ist das falsch, sag \u201Er\xFCckg\xE4ngig\u201C und nenne das Ger\xE4t. Aus einem solchen Satz lernt EVE nichts."],undo:["Say the command again to have it carried out once more.","Sag den Befehl noch einmal, damit er wieder ausgef\xFChrt wird."]});var M6=A({action:["Action","Aktion"],target:["Target","Ziel"],domain:["Kind of device","Ger\xE4teart"],entity:["Device","Ger\xE4t"],area:["Room","Raum"],floor:["Floor","Etage"],place:["Place","Ort"],number:["Number","Zahl"],color:["Colour","Farbe"],slot:["Slot","Platzhalter"],politeness:["Politeness","H\xF6flichkeit"],filler:["Filler","F\xFCllwort"],known:["Heard before","Schon geh\xF6rt"],heard_as:["Heard as","Verstanden als"],unknown:["Unknown","Unbekannt"]}),i6=A({turn_on:["turn on","einschalten"],turn_off:["turn off","ausschalten"],toggle:["toggle","umschalten"],open_cover:["open","\xF6ffnen"],close_cover:["close","schlie\xDFen"],lock:["lock","abschlie\xDFen"],unlock:["unlock","aufschlie\xDFen"],set:["set","einstellen"],up:["more","mehr"],down:["less","weniger"]}),o6={unknown:"warn",action:"good",slot:"good",known:"",filler:"",politeness:""};function a6(L,{words:V,role:C,value:H}){let[e=""]=H.split(" ");return C==="slot"?c7.or(H).replaceAll("_"," "):C==="action"?i6.or(e).replaceAll("_"," "):C==="target"||C==="domain"?L.localize(`component.${e}.entity_component._.name`)||e:C==="color"||H.toLowerCase()===V?"":H}var h4=(L,V,C)=>M`<ul class="words" aria-label=${V}>
    ${C.map(H=>M`<li class="text ${o6[H.role]??"info"}">
          <b>${H.words}</b>
          <small>${[M6.or(H.role),a6(L,H)].filter(Boolean).join(": ")}</small>
        </li>`)}
  </ul>`;var n6={value:["Asks for a value","Fragt nach einem Wert"],state:["Asks for a state","Fragt nach einem Zustand"],items:["Asks what is on a list","Fragt, was auf einer Liste steht"],has_item:["Asks whether something is on a list","Fragt, ob etwas auf einer Liste steht"],time_left:["Asks how long the timer has left","Fragt nach der Restzeit des Timers"],playing:["Asks what is playing","Fragt, was gerade l\xE4uft"]},z=A({...n6,answer:["EVE's answer","Die Antwort von EVE"],remember:["The sentence asks EVE to remember something.","Der Satz bittet EVE, sich etwas zu merken."],advising:["EVE is set to only advise the LLM. Change the mode in its options to let it act.","EVE soll das LLM nur beraten. \xC4ndere den Modus in den Optionen, damit EVE selbst handelt."],words:["What each word stands for","Wof\xFCr jedes Wort steht"],asAWhole:["Here the sentence counts as a whole, whatever its words mean elsewhere.","Hier z\xE4hlt der Satz als Ganzes, egal was seine W\xF6rter sonst bedeuten."],plan:["EVE's plan","Der Plan von EVE"],heldBack:["The plan that EVE holds back","Der Plan, den EVE zur\xFCckh\xE4lt"],evidence:["Learned from","Gelernt aus"],primer:["From the primer","Aus dem Grundwortschatz"],private:["A private sentence","Ein privater Satz"],household:["A sentence of the household","Ein Satz aus dem Haushalt"],instead:["What Home Assistant would do","Was Home Assistant tun w\xFCrde"],claims:["What EVE was told","Was EVE erfahren hat"],devices:["This is about: {names}","Es geht um: {names}"],resume:["Resume learning, and say it again.","Setz das Lernen fort und sag es noch einmal."]});function C5({stage:L,reason:V,detail:C}){let H=V?x4.or(V):L?Z4.or(L):z("remember");return C==="paused"?`${H} ${z3(C)}`:C?z3.or(C):H}function A6({decision:L,stage:V,reason:C,detail:H}){return L==="advise"?z("advising"):L==="tell"?G3.or("built_in"):L==="remember"&&H==="paused"?z("resume"):H?u4.or(H):C?c4.or(C):V?G3.or(V):""}var E2=(L,V)=>M`<section>
    <h3>${L}</h3>
    ${V}
  </section>`,F1=class extends w{constructor(){super(...arguments);this.remedies=[];this.shows="all"}words(){let{words:C,stage:H}=this.decision;return M`${h4(this.app.hass,z("words"),C)}
      <p class="muted note" ?hidden=${H!=="taught"&&H!=="exact"}>
        ${z("asAWhole")}
      </p>`}answer({speech:C,reading:H,entities:e}){let r=e.map(({name:t})=>t).join(", ");return M`<p class="text">${C}</p>
      <p class="muted">${[H&&z(H.asks),r].filter(Boolean).join(": ")}</p>`}evidence(){let{evidence:C,withheld:H}=this.decision;return M`<ul class="list" aria-label=${z("evidence")}>
      ${C.map(({id:e,text:r,at:t})=>M`<li>
            ${e?M`<a class="text" href=${p(`turn/${e}`)}>${r}</a>`:M`<span class="text">${r}</span>`}
            <span class="muted">${t?C1(this.app.hass,t):z("primer")}</span>
          </li>`)}
      ${H.map(e=>M`<li class="muted">${z(e)}</li>`)}
    </ul>`}buttons(){let{app:C,decision:H,remedies:e}=this;if(!e.length)return a;let r="text"in H?H:void 0;return M`<eve-remedies .app=${C} .remedies=${e} .tried=${r}></eve-remedies>`}claims(){return M`<ul class="list" aria-label=${z("claims")}>
      ${this.decision.claims.map(C=>M`<li>${b2(C)}</li>`)}
    </ul>`}grounds(){let{decision:C,app:H}=this,e=this.shows!=="gist",r=z(C.decision==="forward"?"heldBack":"plan"),t=C.evidence.length||C.withheld.length;return M`${C.claims.length?E2(z("claims"),this.claims()):a}
    ${C.answer?E2(z("answer"),this.answer(C.answer)):a}
    ${C.instead.length?E2(z("instead"),E(H.hass,C.instead)):a}
    ${e&&C.words.length?E2(z("words"),this.words()):a}
    ${C.plan.length?E2(r,E(H.hass,C.plan)):a}
    ${e&&t?E2(z("evidence"),this.evidence()):a}`}render(){let{decision:C,shows:H}=this,e=C.devices?.join(", ");return M`<div class="stack">
      <div>
        ${H==="advice"?a:M`<p class="why">${C5(C)}</p>`}
        ${e?M`<p class="text">${z("devices",{names:e})}</p>`:a}
        ${H==="past"?a:M`<p class="muted">${A6(C)}</p>`}
      </div>
      ${this.buttons()} ${H==="advice"?a:this.grounds()}
    </div>`}};F1.styles=[v,m`
      .why {
        margin-bottom: 2px;
        font-size: 16px;
      }
      h3 {
        margin: 4px 0 6px;
        font-size: 14px;
      }
      .note {
        margin-top: 6px;
      }
      .words {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
        padding: 0;
        list-style: none;
      }
      .words li {
        display: grid;
        padding: 4px 10px;
        border-radius: 8px;
        background: color-mix(in srgb, var(--tone, var(--secondary-text-color)) 14%, transparent);
      }
      .words b {
        font-size: 16px;
        font-weight: 500;
      }
      .list > li {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 12px;
        min-height: 40px;
        padding: 0;
      }
      .list a {
        padding: 10px 0;
      }
      time {
        white-space: nowrap;
      }
    `],d([u({attribute:!1})],F1.prototype,"decision",2),d([u({attribute:!1})],F1.prototype,"remedies",2),d([u()],F1.prototype,"shows",2),F1=d([l("eve-decision")],F1);var d6=A({act:["EVE would do this by itself","EVE w\xFCrde das selbst erledigen"],advise:["EVE would suggest this to the LLM","EVE w\xFCrde das dem LLM vorschlagen"],forward:["EVE would ask the LLM","EVE w\xFCrde das LLM fragen"],tell:["EVE would answer this itself","EVE w\xFCrde das selbst beantworten"],snapshot:["EVE would answer this by itself","EVE w\xFCrde selbst darauf antworten"],remember:["EVE would remember this","EVE w\xFCrde sich das merken"],refuse:["EVE would not remember this","EVE w\xFCrde sich das nicht merken"],forget:["EVE would ask before it forgets","EVE w\xFCrde vor dem Vergessen nachfragen"],taken:["Home Assistant would handle this itself","Home Assistant w\xFCrde das selbst erledigen"]});function s6({decision:L,reason:V,detail:C}){return V==="taken_first"?"taken":C==="forgetting"?"forget":L==="remember"&&C?"refuse":L}function T2(L){let V=s6(L),C=["act","remember","snapshot","tell"].includes(V)?"good":"info";return M`<p class="alert ${C}"><b>${d6(V)}</b></p>`}var V2=A({sentence:["Sentence to try","Satz zum Ausprobieren"],room:["Said in","Gesagt in"],noRoom:["No room","Kein Raum"],check:["Check","Pr\xFCfen"],harmless:["No device moves.","Kein Ger\xE4t wird geschaltet."],fill:["Put words of your own in place of the braces.","Setz eigene W\xF6rter an die Stelle der geschweiften Klammern."],words:["How EVE learned these words","Wie EVE diese W\xF6rter gelernt hat"]}),d1=class extends w{constructor(){super(...arguments);this.example="";this.language="";this.usualRoom="";this.tried=new g(this,"propose",["learning","claims"],()=>U5(this.text)?void 0:{text:this.text,area_id:this.room??this.usualRoom,language:this.language})}get text(){return this.typed||this.example}submit(C){C.preventDefault(),this.typed=C.target.querySelector("input")?.value.trim(),this.typed===this.text&&this.tried.refresh()}result(C){let{app:H,text:e,language:r}=this;return M`${T2(C)}
      <eve-decision .app=${H} .decision=${C} .remedies=${C.remedies}></eve-decision>
      ${C.answer?a:M`<a href=${p("learning",{tab:"diagnosis",text:e,language:r})}
              >${V2("words")}</a
            >`}`}render(){let C=Object.values(this.app.hass.areas).map(({area_id:e,name:r})=>[e,r]).sort(([,e],[,r])=>e.localeCompare(r)),H=e=>this.room=e;return M`<div class="stack">
      <form class="row" @submit=${this.submit}>
        <label class="field sentence">
          <span>${V2("sentence")}</span>
          <input required autocomplete="off" enterkeyhint="go" .value=${this.text} />
        </label>
        ${_(V2("room"),C,this.room??this.usualRoom,H,V2("noRoom"))}
        <button>${V2("check")}</button>
      </form>
      <div class="stack" aria-live="polite">
        <p class="muted">${U5(this.text)?V2("fill"):""} ${V2("harmless")}</p>
        ${U5(this.text)?a:O(this.tried,e=>this.result(e))}
      </div>
    </div>`}};d1.styles=[v,m`
      form.row {
        align-items: end;
      }
      .sentence {
        flex: 3 1 240px;
      }
      b {
        font-weight: 500;
      }
    `],d([u()],d1.prototype,"example",2),d([u()],d1.prototype,"language",2),d([u()],d1.prototype,"usualRoom",2),d([Z()],d1.prototype,"typed",2),d([Z()],d1.prototype,"room",2),d1=d([l("eve-phrase-trial")],d1);var p6=250,m6=5,S4=["all","taught","learned","questions","removed"],N=A({label:["Phrases","S\xE4tze"],search:["Search the phrases","S\xE4tze durchsuchen"],show:["Kind of phrase","Art der S\xE4tze"],all:["All","Alle"],taught:["Taught","Beigebracht"],learned:["Learned","Gelernt"],questions:["Questions","Fragen"],removed:["Removed","Entfernt"],intro:["EVE handles these without the LLM, and new sentences made of words it knows.","Das erledigt EVE ohne das LLM, ebenso neue S\xE4tze aus W\xF6rtern, die es kennt."],primer:["Everyday wordings for lights, blinds, heating, music, timers and lists work too, without being listed.","Allt\xE4gliche S\xE4tze f\xFCr Licht, Rolll\xE4den, Heizung, Musik, Timer und Listen gehen auch, ohne hier zu stehen."],introRemoved:["EVE leaves these to the LLM and does not learn them again, until you restore or teach them.","Das \xFCberl\xE4sst EVE dem LLM und lernt es nicht neu, bis du es wiederherstellst oder beibringst."],empty:["No phrases yet. EVE learns them as you talk to it, or you teach one.","Noch keine S\xE4tze. EVE lernt sie, wenn ihr mit ihm sprecht, oder du bringst einen bei."],noMatch:["No such phrase.","Kein solcher Satz."],noneRemoved:["No phrase has been removed.","Kein Satz wurde entfernt."],answers:["Answers with what the home shows at that moment","Antwortet mit dem, was das Zuhause gerade meldet"],try:["Try","Ausprobieren"],edit:["Edit","\xC4ndern"],remove:["Remove","Entfernen"],restore:["Restore","Wiederherstellen"],didRemove:["Removed: \u201C{text}\u201D is left to the LLM.","Entfernt: \u201E{text}\u201C bleibt dem LLM \xFCberlassen."],didRestore:["Restored: \u201C{text}\u201D","Wiederhergestellt: \u201E{text}\u201C"],tryIt:["Try \u201C{text}\u201D","\u201E{text}\u201C ausprobieren"],teachIt:["Teach it","Beibringen"],diagnosis:["What single words mean to EVE","Was einzelne W\xF6rter f\xFCr EVE bedeuten"]}),g4="search",D1=class extends n1{constructor(){super(...arguments);this.query="";this.show="";this.trying="";this.list=new F(this,"learning/phrases",["learning"],()=>({query:this.query.trim(),show:this.filter}));this.hasPrimer=!1}get filter(){return S4.find(C=>C===this.show)??"all"}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}updated(){let C=this.list.value;!C?.next||C.items.length>=m6||C===this.extended||(this.extended=C,this.list.more())}keep(C){this.dispatchEvent(new CustomEvent("params",{detail:C}))}typed(C){let H=C.target;clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.keep({q:H.value,try:""}),p6)}async removeOrRestore({id:C,kind:H,text:e,hindrance:r}){let t=["learning/remove",{experience_id:C,as_wording:H==="wording"}],i=["learning/restore",{experience_id:C}],o=r==="removed",[n,x]=o?i:t,[s,S]=o?t:i;if(!await this.change(n,x,[this.list]))return;let f={label:y("undo"),run:()=>this.app.act(s,S)};this.app.shell.toast({text:N(o?"didRestore":"didRemove",{text:e}),action:f})}tryButton(C,H){let e=this.trying===C;return M`<button class="plain text" aria-expanded=${e} @click=${()=>this.keep({try:e?"":C})}>
      ${H}
    </button>`}buttons(C){let H=()=>this.removeOrRestore(C);if(C.hindrance==="removed")return M`<button @click=${H}>${N("restore")}</button>`;let e=s4(C.id,C.kind==="wording");return M`${this.tryButton(C.id,N("try"))}
      ${C.plan.length?M`<a class="why" href=${e}>${N("edit")}</a>`:a}
      <button class="plain bad" @click=${H}>${N("remove")}</button>`}row(C){let{app:H}=this;return M`<div class="entry">
        <div class="stack">
          ${A1(C.text)}
          ${C.plan.length?E(H.hass,C.plan):M`<div>${N("answers")}</div>`}
          <div class="row">
            ${b(m4(C.kind),C.kind==="taught"?"good":"info")}
            ${C.hindrance?b(l4(C.hindrance),"warn"):a}
            ${C.private?M`<span class="origin muted">${y("private")}</span>`:a}
          </div>
        </div>
        <div class="row buttons">${this.buttons(C)}</div>
      </div>
      ${this.trying===C.id?M`<eve-phrase-trial
              .app=${H}
              .example=${C.example}
              .language=${C.language}
              .usualRoom=${C.area_id??""}
            ></eve-phrase-trial>`:a}`}searched(){let C=this.query.trim();return C?M`<div class="row">
        ${this.tryButton(g4,N("tryIt",{text:C}))}
        <a class="why" href=${f1({text:C})}>${N("teachIt")}</a>
      </div>
      ${this.trying===g4?M`<eve-phrase-trial
              class="card"
              .app=${this.app}
              .example=${C}
            ></eve-phrase-trial>`:a}`:a}render(){let{filter:C,list:H}=this,e=H.value;this.hasPrimer=e?.primer??this.hasPrimer;let r=C==="removed",t=this.query.trim()||C!=="all"&&!r,i=N(t?"noMatch":r?"noneRemoved":"empty"),o=S4.map(x=>[x,N(x)]),n=x=>this.keep({show:x==="all"?"":x,try:""});return M`<div class="stack">
      <input
        type="search"
        aria-label=${N("search")}
        placeholder=${N("search")}
        .value=${this.query}
        @input=${this.typed}
      />
      ${V1(N("show"),o,C,n)}
      <p class="intro">
        ${r?N("introRemoved"):`${N("intro")} ${this.hasPrimer?N("primer"):""}`}
      </p>
      ${G(H,N("label"),i,x=>this.row(x))} ${this.searched()}
      <div>
        <a class="why" href=${p("learning",{tab:"diagnosis"})}>${N("diagnosis")}</a>
      </div>
    </div>`}};D1.styles=[v,U,m`
      .entry {
        row-gap: 0;
      }
      .row.buttons {
        gap: 0;
        margin-inline-end: -12px;
      }
      button.plain {
        padding: 0 12px;
      }
      li eve-phrase-trial {
        margin-top: 8px;
        padding-top: 12px;
        border-top: 1px dashed var(--divider-color);
      }
    `],d([u()],D1.prototype,"query",2),d([u()],D1.prototype,"show",2),d([u()],D1.prototype,"trying",2),D1=d([l("eve-phrases")],D1);var l6=A({matcher_opposite:["Home Assistant reads the opposite","Home Assistant versteht das Gegenteil"],matcher_narrower:["To Home Assistant it means fewer devices","F\xFCr Home Assistant sind weniger Ger\xE4te gemeint"],primer_opposite:["EVE reads the opposite","EVE versteht das Gegenteil"],primer_narrower:["To EVE it means fewer devices","F\xFCr EVE sind weniger Ger\xE4te gemeint"]}),e3=({source:L,kind:V})=>l6(`${L}_${V}`);var v6=500,s1=A({title:["Two readings","Zwei Lesarten"],intro:["The LLM may have misread these sentences. EVE learns nothing from that until you decide. Nothing here moves a device.","Das LLM hat diese S\xE4tze vielleicht falsch verstanden. EVE lernt daraus nichts, bis du entscheidest. Hier wird nichts geschaltet."],llmDid:["The LLM did this","Das hat das LLM getan"],llm:["The LLM is right","Das LLM hat recht"],matcher:["Home Assistant is right","Home Assistant hat recht"],primer:["EVE is right","EVE hat recht"],dismiss:["Dismiss","Ausblenden"],dismissHint:["Leave this sentence to the LLM, and do not ask again","Diesen Satz dem LLM \xFCberlassen und nicht mehr fragen"],taught:["Taught: \u201C{text}\u201D","Beigebracht: \u201E{text}\u201C"],dismissed:["Dismissed: \u201C{text}\u201D","Ausgeblendet: \u201E{text}\u201C"]}),H5=class extends w{constructor(){super(...arguments);this.list=new F(this,"learning/disagreements",["learning"]);this.busy=!1}judge(C,H){return this.app.act("learning/judge",{experience_id:C,verdict:H})}announce(C,H,e){let r={label:y("undo"),run:e};this.app.shell.toast({text:H.approval_id?S1("sensitive"):C,action:r})}async give({id:C,text:H},e){let r=await this.judge(C,e),t=e==="confirm"?S1("confirm",{text:H}):s1("dismissed",{text:H});r&&this.announce(t,r,()=>this.judge(C,"withdraw"))}async teach({id:C,text:H}){let e={experience_id:C},r=await this.app.act("learning/teach_opinion",e);r&&this.announce(s1("taught",{text:H}),r,()=>this.judge(r.id,"reject"))}async once(C){this.busy||(this.busy=!0,await C(),await this.list.refresh(),await this.updateComplete,this.renderRoot.querySelector("li")?.focus(),setTimeout(()=>this.busy=!1,v6))}row(C){let{hass:H}=this.app,{opinion:e}=C;return M`<li class="card stack" tabindex="-1" aria-label=${C.text}>
      ${A1(C.text)}
      <div class="readings">
        <section>
          <h4>${s1("llmDid")}</h4>
          <div>${E(H,C.plan)}</div>
          <button @click=${()=>this.once(()=>this.give(C,"confirm"))}>${s1("llm")}</button>
        </section>
        <section>
          <h4>${e3(e)}</h4>
          <div>${E(H,e.plan)}</div>
          <button @click=${()=>this.once(()=>this.teach(C))}>${s1(e.source)}</button>
        </section>
      </div>
      <div class="aside">
        <span class="grow">${h2(H,C)}</span>
        ${S2(C)}
        <button
          class="plain"
          title=${s1("dismissHint")}
          @click=${()=>this.once(()=>this.give(C,"reject"))}
        >
          ${s1("dismiss")}
        </button>
      </div>
    </li>`}updated(){let{value:C}=this.list;C&&this.dispatchEvent(new CustomEvent("counted",{detail:C.items.length}))}render(){let{list:C}=this;return!C.error&&!C.value?.items.length?a:M`<div class="stack all">
      <h3>${s1("title")}</h3>
      <p class="intro">${s1("intro")}</p>
      <ul class="stack" aria-label=${s1("title")}>
        ${q(C.value?.items??[],H=>`${H.language} ${H.text}`,H=>this.row(H))}
      </ul>
      ${O(C,()=>T1(C))}
    </div>`}};H5.styles=[v,U,m`
      .all {
        margin-bottom: 24px;
      }
      ul {
        padding: 0;
      }
      li.card {
        padding-bottom: 4px;
      }
      .readings {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
        gap: 12px;
      }
      section {
        display: grid;
        grid-template-rows: auto 1fr auto;
        gap: 8px;
        padding: 12px;
        border: 1px solid var(--divider-color);
        border-radius: 12px;
      }
      h4 {
        margin: 0;
        color: var(--secondary-text-color);
        font-size: 13px;
        font-weight: 500;
      }
      section button {
        min-height: 48px;
      }
      .aside {
        display: flex;
        align-items: center;
        margin-inline-end: -8px;
      }
    `],H5=d([l("eve-disagreements")],H5);var x6=({language:L,text:V,plan:C})=>JSON.stringify([L,V.toLowerCase(),C]),r3=class{constructor(){this.rows=[];this.fresh=[];this.judged=new Set;this.restored=new Set}take({items:V,next:C}){let H=new Map(V.map(i=>[x6(i),i])),e=C?V.at(-1)?.at??"~":"";for(let i of this.rows){let o=H.get(i.key);H.delete(i.key),o&&this.restored.delete(i.key),o&&!i.leaving&&(i.item={...i.item,id:o.id,can_reject:o.can_reject}),i.settled=!o&&i.item.at>=e&&!this.restored.has(i.key)}let r=[...H].filter(([,i])=>!this.judged.has(i.id)).map(([i,o])=>({key:i,item:o})),t=this.rows.at(-1)?.item.at??"~";this.rows.push(...r.filter(({item:i})=>i.at<=t)),this.fresh=r.filter(({item:i})=>i.at>t);for(let i of this.judged)V.some(o=>o.id===i)||this.judged.delete(i)}showFresh(){this.rows=[...this.fresh,...this.rows.filter(V=>!V.settled)],this.fresh=[]}neighbour(V){let C=this.rows.indexOf(V);return[...this.rows.slice(C+1),...this.rows.slice(0,C).reverse()].find(e=>!e.settled&&!e.leaving)}judge(V,C){V.leaving=C,this.judged.add(V.item.id),this.restored.delete(V.key)}remove(V){V.leaving&&(this.rows=this.rows.filter(C=>C!==V&&!C.settled),this.rows.length||this.showFresh())}restore(V,C){V.leaving=V.settled=void 0,this.judged.delete(V.item.id),this.restored.add(V.key),this.rows=this.rows.filter(H=>H.key!==V.key),this.fresh=this.fresh.filter(H=>H.key!==V.key),this.rows.splice(C,0,V)}};var t3=220,V5=A({settled:["No longer needs a verdict","Hat sich erledigt"],done:["All done","Alles erledigt"],checked:["You have checked one sentence.|You have checked {count} sentences.","Du hast einen Satz gepr\xFCft.|Du hast {count} S\xE4tze gepr\xFCft."],empty:["When a new sentence leads to an action, it appears here.","Sobald ein neuer Satz zu einer Aktion f\xFChrt, erscheint er hier."],teach:["Teach a phrase","Einen Satz beibringen"]});function f4(L,V,C){let{item:H,settled:e=!1}=V,r=(t,i,o,n)=>M`<button class=${i} ?disabled=${e} @click=${()=>C(t)}>
      ${D(o)}${n}
    </button>`;return M`<li
    class="card ${V.leaving?`leaving ${V.leaving}`:""} ${e?"settled":""}"
    tabindex="-1"
    aria-label=${H.text}
  >
    <div class="what">${A1(H.text)}${E(L,H.plan)}</div>
    <div class="verdicts">
      ${r("refute","bad",R5,y("wrong"))}
      ${r("confirm","good",J0,y("right"))}
      ${e?M`<span class="muted">${V5("settled")}</span>`:""}
    </div>
    <div class="aside">
      <span class="grow">${h2(L,H)}</span>
      ${S2(H)}
      <button
        class="plain"
        title=${y("rejectHint")}
        ?hidden=${!H.can_reject}
        ?disabled=${e}
        @click=${()=>C("reject")}
      >
        ${y("reject")}
      </button>
    </div>
  </li>`}var O4=L=>M`<div class="card stack done good" tabindex="-1">
    ${D(Y0)}
    <h2>${V5("done")}</h2>
    <p class="muted">${L?V5("checked",{count:L}):""} ${V5("empty")}</p>
    <a class="button info" href=${p("learning",{tab:"teach"})}>${V5("teach")}</a>
  </div>`,w4=m`
  ul {
    padding: 0;
    /* A row that slides out must not widen the page. */
    overflow-x: clip;
  }
  li.card {
    display: grid;
    gap: 4px 24px;
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 4px;
    outline-offset: -2px;
    scroll-margin: 72px 0 88px;
  }
  .what {
    display: grid;
    gap: 4px;
    margin-bottom: 8px;
  }
  .verdicts {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-self: start;
    gap: 12px;
  }
  .verdicts button {
    min-height: 56px;
    border-radius: 16px;
    font-size: 16px;
    touch-action: manipulation;
    user-select: none;
  }
  .verdicts span {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
  .settled .verdicts button {
    visibility: hidden;
  }
  .settled .what {
    opacity: 0.5;
  }
  .aside {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    margin-inline-end: -8px;
    line-height: 1.2;
  }
  .aside button {
    padding: 0 12px;
  }
  li.leaving {
    background: color-mix(in srgb, var(--tone, gray) 24%, var(--card-background-color));
    opacity: 0;
    transition:
      opacity ${t3}ms ease-in,
      translate ${t3}ms ease-in;
  }
  li.confirm {
    --tone: var(--success-color);
    translate: 30%;
  }
  li.refute {
    --tone: var(--error-color);
    translate: -30%;
  }
  /* It takes no room, or its coming would push the rows down. */
  .fresh {
    position: sticky;
    z-index: 3;
    top: calc(var(--header-height, 56px) + var(--safe-area-inset-top, 0px) + 4px);
    height: 0;
    text-align: end;
  }
  .fresh + .intro {
    margin-top: -12px;
  }
  .fresh button {
    background: var(--primary-color);
    color: var(--text-primary-color);
    box-shadow: 0 2px 8px rgb(0 0 0 / 30%);
  }
  .done {
    justify-items: center;
    padding: 40px 24px;
    text-align: center;
  }
  .done .icon {
    width: 80px;
    height: 80px;
    padding: 18px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 16%, transparent);
    color: var(--tone);
  }
  .keys {
    display: block;
    font-size: 12px;
  }
  @media (hover: none), (max-width: 700px) {
    .keys {
      display: none;
    }
  }
  @media (min-width: 701px) {
    li.card {
      grid-template-columns: minmax(0, 1fr) 280px;
    }
    .what {
      margin: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    li.leaving {
      translate: none;
    }
  }
`;var U3=500,c6=5,u6={r:"confirm",w:"refute",f:"refute",x:"reject"},Z6={j:1,arrowdown:1,k:-1,arrowup:-1},M3=A({label:["Sentences to review","Zu pr\xFCfende S\xE4tze"],intro:["Was this what was meant? Nothing here moves a device.","War das so gemeint? Hier wird nichts geschaltet."],fresh:["Show {count} new","Einen neuen anzeigen|{count} neue anzeigen"],keys:["Keys: J next, K previous, R right, W wrong, X reject, U undo","Tasten: J weiter, K zur\xFCck, R richtig, F falsch, X ablehnen, U r\xFCckg\xE4ngig"]}),L2=class extends w{constructor(){super(...arguments);this.list=new F(this,"learning/experiences",["learning"],()=>({list:"review"}));this.queue=new r3;this.undos=[];this.busyUntil=0;this.othersWait=!1;this.disagreements=0;this.pressed=C=>{let H=C.composedPath();if(H.some(x=>x instanceof Element&&x.matches("input, textarea, select, dialog"))||C.ctrlKey||C.metaKey||C.altKey)return;let r=C.key.toLowerCase(),t=this.elements.findIndex(x=>H.includes(x)),[i,o,n]=[this.queue.rows[t],u6[r],Z6[r]];if(n&&(i||r.length===1))this.elements[i?t+n:0]?.focus();else{if(C.repeat)return;if(o&&i)this.judge(i,o);else if(r==="u")this.undos.at(-1)?.();else return}C.preventDefault()}}connectedCallback(){super.connectedCallback(),addEventListener("keydown",this.pressed)}disconnectedCallback(){super.disconnectedCallback(),removeEventListener("keydown",this.pressed)}get elements(){return[...this.renderRoot.querySelectorAll("li")]}async focusOn(C){this.requestUpdate(),await this.updateComplete,((C&&this.elements[this.queue.rows.indexOf(C)])??this.renderRoot.querySelector("li, .done"))?.focus()}async judge(C,H){if(C.leaving||C.settled||performance.now()<this.busyUntil||H==="reject"&&!C.item.can_reject)return;this.busyUntil=performance.now()+U3;let{app:e,queue:r,undos:t}=this,[{id:i,text:o},n]=[C.item,r.rows.indexOf(C)],x=R2=>e.act("learning/judge",{experience_id:i,verdict:R2}),s=()=>t.includes(S)?(t.splice(t.indexOf(S),1),r.restore(C,n),this.busyUntil=performance.now()+U3,this.focusOn(C),!0):!1,S=async()=>{s()&&(e.shell.toast({text:S1("withdraw",{text:o})}),await f&&!await x("withdraw")&&this.leave(C,H))},f=x(H),R={label:y("undo"),run:S};t.push(S),this.leave(C,H),e.shell.toast({text:S1(H,{text:o}),action:R});let Y=await f;Y?Y.approval_id&&e.shell.toast({text:S1("sensitive"),action:R}):s()}leave(C,H){this.queue.judge(C,H),this.requestUpdate(),setTimeout(()=>{if(!C.leaving)return;let e=this.queue.neighbour(C);this.queue.remove(C),this.focusOn(e)},t3)}showFresh(){this.queue.showFresh(),this.busyUntil=performance.now()+U3,this.focusOn()}render(){let C=H=>this.disagreements=H.detail;return M`<eve-disagreements .app=${this.app} @counted=${C}></eve-disagreements>
      ${this.rows()}`}rows(){let{list:C,queue:H}=this;if(C.value&&C.value!==this.taken&&(H.take(this.taken=C.value),C.value.next&&C.value.items.length<c6&&C.more()),!H.rows.length){let e=this.disagreements||this.othersWait?a:O4(this.undos.length);return O(C,({next:r})=>r?T1(C):e)}return M`<div class="stack">
      <div class="fresh" aria-live="polite">
        <button ?hidden=${!H.fresh.length} @click=${this.showFresh}>
          ${M3("fresh",{count:H.fresh.length})}
        </button>
      </div>
      <p class="intro">${M3("intro")} <span class="keys">${M3("keys")}</span></p>
      <ul class="stack" aria-label=${M3("label")}>
        ${q(H.rows,e=>e.key,e=>f4(this.app.hass,e,r=>{this.judge(e,r)}))}
      </ul>
      ${O(C,()=>T1(C))}
    </div>`}};L2.styles=[v,U,w4],d([u({type:Boolean})],L2.prototype,"othersWait",2),d([Z()],L2.prototype,"disagreements",2),L2=d([l("eve-review")],L2);var h6=2e3,Q=A({title:["Keep a room as it is now","Einen Raum merken, wie er jetzt ist"],intro:["Set the lights and blinds as you like them, and give that a phrase. You can also say \u201CRemember this as reading time\u201D.","Stell Licht und Rolll\xE4den ein, wie du sie magst, und gib dem einen Namen. Du kannst auch sagen: \u201EMerk dir das als Lesezeit\u201C."],room:["Room to keep","Raum zum Merken"],choose:["Choose a room","Raum w\xE4hlen"],phrase:["Phrase for it","Satz daf\xFCr"],example:["Reading time","Lesezeit"],preview:["What would be kept","Was gemerkt w\xFCrde"],nothing:["This room has no light or blind that is exposed to Assist and shows its state.","In diesem Raum gibt es kein Licht und keinen Rollladen, der f\xFCr Assist freigegeben ist und seinen Zustand meldet."],leftOut:["Left out, because the state is not known: {names}","Ausgelassen, weil der Zustand nicht bekannt ist: {names}"],keep:["Remember this","So merken"],kept:["\u201C{text}\u201D now brings this back:","\u201E{text}\u201C stellt jetzt das wieder her:"],replaced:["That replaces what it did before.","Das ersetzt, was der Satz bisher tat."]}),p1=class extends w{constructor(){super(...arguments);this.room="";this.language="";this.error="";this.busy=!1;this.choices=new g(this,"learning/choices",[]);this.present=new g(this,"learning/room_state",[],()=>this.room?{area_id:this.room}:void 0)}connectedCallback(){super.connectedCallback(),this.timer=window.setInterval(()=>document.hidden||this.present.refresh(),h6)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.timer)}async submit(C){if(C.preventDefault(),this.busy)return;let H=this.phrase.value,e={text:H,area_id:this.room,language:this.language};this.busy=!0,this.error="",this.kept=void 0;try{let r=await this.app.call("learning/snapshot",e);this.kept={...r,text:H},this.phrase.value="",this.room=""}catch(r){this.error=await this.app.explain(r)}this.busy=!1}described({plan:C,left_out:H}){let e=H.map(({name:r})=>r).join(", ");return M`${C.length?E(this.app.hass,C):M`<p>${Q("nothing")}</p>`}
    ${e?M`<p class="muted text">${Q("leftOut",{names:e})}</p>`:a}`}preview(){return this.room?M`<div role="group" aria-label=${Q("preview")}>
      <p class="muted">${Q("preview")}</p>
      ${O(this.present,C=>this.described(C))}
    </div>`:a}outcome(){let{error:C,kept:H}=this;return C?M`<p class="alert bad text" role="alert">${C}</p>`:H?M`<div class="alert good">
      <p class="text">${Q("kept",{text:H.text})}</p>
      ${this.described(H)} ${H.replaced?M`<p>${Q("replaced")}</p>`:a}
    </div>`:a}render(){let{hass:C}=this.app,H=Object.values(C.areas).map(({area_id:t,name:i})=>[t,i]).sort(([,t],[,i])=>t.localeCompare(i,C.language)),e=this.choices.value?.languages??[],r=!!this.room&&!!this.present.value?.plan.length&&!this.busy;return M`<form class="card stack" aria-label=${Q("title")} @submit=${this.submit}>
      <h2>${Q("title")}</h2>
      <p class="muted">${Q("intro")}</p>
      <div class="row">
        ${_(Q("room"),H,this.room,t=>this.room=t,Q("choose"))}
        <label class="field">
          <span>${Q("phrase")}</span>
          <input id="phrase" required autocomplete="off" placeholder=${Q("example")} />
        </label>
        ${f2(C,e,this.language,t=>this.language=t)}
      </div>
      ${this.preview()}
      <div><button ?disabled=${!r}>${Q("keep")}</button></div>
      <div aria-live="polite">${this.outcome()}</div>
    </form>`}};d([Z()],p1.prototype,"room",2),d([Z()],p1.prototype,"language",2),d([Z()],p1.prototype,"error",2),d([Z()],p1.prototype,"busy",2),d([Z()],p1.prototype,"kept",2),d([k1("#phrase")],p1.prototype,"phrase",2),p1=d([l("eve-showing")],p1);var _1=i2(class extends y1{constructor(L){if(super(L),L.type!==c1.PROPERTY&&L.type!==c1.ATTRIBUTE&&L.type!==c1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!B0(L))throw Error("`live` bindings can only contain a single expression")}render(L){return L}update(L,[V]){if(V===I||V===a)return V;let C=L.element,H=L.name;if(L.type===c1.PROPERTY){if(V===C[H])return I}else if(L.type===c1.BOOLEAN_ATTRIBUTE){if(!!V===C.hasAttribute(H))return I}else if(L.type===c1.ATTRIBUTE&&C.getAttribute(H)===V+"")return I;return a2(L),V}});var S6={action:{}},j3=A({loading:["Loading Home Assistant\u2019s editor\u2026","Der Editor von Home Assistant wird geladen \u2026"],json:["Actions as JSON, since Home Assistant\u2019s editor did not load","Aktionen als JSON, da der Editor von Home Assistant nicht geladen wurde"],invalid:["This is no JSON list.","Das ist keine JSON-Liste."]});function b4(L){let{host:V}=L.getRootNode();return L.closest("partial-panel-resolver")??(V&&b4(V))}async function g6(L,V){return customElements.get("ha-selector")||(await b4(L)?.routerOptions?.routes.config?.load?.(),await document.createElement("ha-panel-config").routerOptions?.routes.script?.load?.()),await Promise.all([V.loadFragmentTranslation("config"),V.loadBackendTranslation("title"),V.loadBackendTranslation("selector")]),!!customElements.get("ha-selector")}var e2=class extends w{constructor(){super(...arguments);this.rows=[]}async firstUpdated(){this.isThere=await g6(this,this.app.hass).catch(()=>!1)}tell(C){this.dispatchEvent(new CustomEvent("rows",{detail:C}))}changed(C){C.stopPropagation(),this.tell(C.detail.value)}typed(C){let H=C.target,e;try{e=JSON.parse(H.value)}catch{e=void 0}H.setCustomValidity(Array.isArray(e)?"":j3("invalid")),Array.isArray(e)&&this.tell(e)}reportValidity(){return this.renderRoot.querySelector("textarea")?.reportValidity()??!0}render(){if(this.isThere===void 0)return H1(j3("loading"));if(!this.isThere){let C=JSON.stringify(this.rows,void 0,2);return M`<label class="field">
        <span>${j3("json")}</span>
        <textarea rows="10" .value=${C} @change=${this.typed}></textarea>
      </label>`}return M`<ha-selector
      .hass=${this.app.hass}
      .narrow=${matchMedia("(max-width: 870px)").matches}
      .selector=${S6}
      .value=${this.rows}
      @value-changed=${this.changed}
    ></ha-selector>`}};e2.styles=[v,m`
      :host {
        width: 100%;
        min-width: 0;
      }
    `],d([u({attribute:!1})],e2.prototype,"rows",2),d([Z()],e2.prototype,"isThere",2),e2=d([l("eve-ha-editor")],e2);var L5="area:",i3="satellite",f6=String.raw`\{(number|duration)\}|-?\d+([.,]\d+)?`,k4={number:"number",area:"room",text:"text",select:"text"},r1=A({target:["Device or room","Ger\xE4t oder Raum"],action:["Action","Aktion"],choose:["Choose\u2026","Ausw\xE4hlen \u2026"],here:["Here (where it is said)","Hier (wo es gesagt wird)"],rooms:["Rooms","R\xE4ume"],assist:["Assist","Assist"],satellite:["Timers and announcements","Timer und Durchsagen"],said:["The room that is said: {room}","Der genannte Raum: {room}"],number:["A number, {number} or {duration}","Eine Zahl, {number} oder {duration}"]}),Q3=L=>[...L].sort((V,C)=>V[1].localeCompare(C[1]));function E4(L,V){let C=V.filter(({entity_id:o})=>g1(o)in C3),H=({area_id:o})=>L.areas[o??""]?.name??"",e=C.filter(o=>H(o)&&!_3.test(o.entity_id)),r=new Map(e.map(o=>[`${L5}${o.area_id}`,H(o)])),t=o=>o.name.includes(H(o))?o.name:`${o.name} (${H(o)})`,i=o=>C.filter(n=>g1(n.entity_id)===o).map(n=>[n.entity_id,t(n)]);return[[r1("rooms"),r.size?[["here",r1("here")],...Q3([...r])]:[]],...Object.keys(C3).map(o=>[J2.or(o),Q3(i(o))]),[r1("assist"),[[i3,r1("satellite")]]]]}function q3(L,V,C){if(C===i3)return[[r1("satellite"),M4.map(t=>[t,s2(L,t)])]];let H=V.filter(({entity_id:t,area_id:i})=>t===C||i&&!_3.test(t)&&["here",L5+i].includes(C)),e=new Set(H.map(t=>g1(t.entity_id))),r=t=>H.some(i=>g1(i.entity_id)===g1(t)&&!i.unsupported.includes(t));return Object.entries(C3).filter(([t])=>e.has(t)).map(([t,i])=>[J2.or(t),i.map(o=>`${t}.${o}`).filter(r).map(o=>[o,s2(L,o)])])}var K3=(L,V,C,H,e=!0)=>M`<label class="field">
    <span>${L}</span>
    <select
      ?required=${e}
      ?disabled=${!V.length}
      @change=${r=>H(r.target.value)}
    >
      <option value="" .selected=${_1(!C)}>${r1("choose")}</option>
      ${V.filter(([,r])=>r.length).map(([r,t])=>M`<optgroup label=${r}>
              ${t.map(([i,o])=>M`<option value=${i} .selected=${_1(i===C)}>${o}</option>`)}
            </optgroup>`)}
    </select>
  </label>`;function J3(L,{target:V,action:C}){let H=(i4[C]??[]).map(t=>({...t,label:o4.or(t.label)})),r=(L.find(t=>t.entity_id===V)?.fields??[]).flatMap(({field:t,name:i,selector:o,required:n})=>{let[x,s]=Object.entries(o)[0]??["text"];if(!Object.hasOwn(k4,x))return[];let S=k4[x];return[{field:t,label:i,kind:S,optional:!n,listed:s?.multiple}]});return[...H,...r]}function O6(L,V,C,H){if(V.kind==="room"){let r=Q3(Object.values(L.areas).map(i=>[i.area_id,i.name])),t=[["{room}",r1("said",{room:"{room}"})],...r];return K3(V.label,[[r1("rooms"),t]],C,H,!V.optional)}let e=V.kind==="number";return M`<label class="field">
    <span>${V.label}</span>
    <input
      autocomplete="off"
      pattern=${e?f6:".*"}
      title=${e?r1("number",{number:"{number}",duration:"{duration}"}):""}
      ?required=${!V.optional}
      .value=${_1(C)}
      @input=${r=>H(r.target.value)}
    />
  </label>`}function T4(L,V,C,H){let e=t=>{Object.assign(C,t),H()},r=t=>{let i=q3(L,V,t).flatMap(([,x])=>x),o=i.length===1?i[0]?.[0]:"",n=i.some(([x])=>x===C.action);e(n?{target:t}:{target:t,action:o??"",values:{}})};return M`${K3(r1("target"),E4(L,V),C.target,r)}
  ${K3(r1("action"),q3(L,V,C.target),C.action,t=>e({action:t,values:{}}))}
  ${J3(V,C).map(t=>O6(L,t,C.values[t.field]??"",i=>e({values:{...C.values,[t.field]:i}})))}`}var P4=L=>Number(L.toFixed(6));function w6(L,V){let C={};for(let{field:H,kind:e,listed:r,scale:t=1}of J3(L,V)){let i=V.values[H]?.trim();if(!i)continue;let n=e==="number"&&!G5(i)?P4(Number(i.replace(",","."))*t):i;C[H]=r?[n]:n}return g1(V.action)==="script"&&Object.keys(C).length?{variables:C}:C}function e5(L,V){let{target:C,action:H}=V,e=w6(L,V);if(C===i3)return{action:H,data:e};let r=C.startsWith(L5)&&{area_id:C.slice(L5.length)};return{action:H,target:C==="here"?"here":r||{entity_id:C},data:e}}var y4=L=>JSON.stringify(L,(V,C)=>C?.constructor===Object?Object.fromEntries(Object.entries(C).sort()):C);function b6({target:L}){return typeof L!="object"?L??i3:L.area_id?`${L5}${L.area_id}`:String(L.entity_id)}function B4(L,V,C){let H={target:b6(C),action:C.action,values:{}},e=(t,i)=>t.some(([,o])=>o.some(([n])=>n===i));if(!e(E4(L,V),H.target)||!e(q3(L,V,H.target),H.action))return;let r=C.data.variables??C.data;for(let{field:t,optional:i,scale:o=1}of J3(V,H)){let[n]=[r[t]].flat();if(n===void 0&&!i)return;H.values[t]=String(typeof n=="number"?P4(n/o):n??"")}return y4(e5(V,H))===y4(C)?H:void 0}var r5=L=>"rows"in L;function Y3({target:L,...V}){let C=L==="here";return{here:C,rows:[C||!L?V:{...V,target:L}]}}function $4(L,V,C){let H=[];for(let e of C){let r=B4(L,V,e)??Y3(e),t=H.at(-1);t&&r5(t)&&r5(r)&&t.here===r.here?t.rows.push(...r.rows):H.push(r)}return H}function R4(L,V){let C=H=>Object.keys(H.target??{}).length?H:{...H,target:"here"};return V.flatMap(H=>r5(H)?H.here?H.rows.map(C):H.rows:[e5(L,H)])}var k6=50,W=A({intro:["A taught phrase works at once, for the whole household. Teaching it moves no device.","Ein beigebrachter Satz gilt sofort, f\xFCr den ganzen Haushalt. Beim Beibringen wird nichts geschaltet."],title:["Teach a phrase","Einen Satz beibringen"],editTitle:["Edit a phrase","Satz \xE4ndern"],editIntro:["If you change the words, the old ones stop working. Saving moves no device.","\xC4nderst du die W\xF6rter, gelten die alten nicht mehr. Beim Speichern wird nichts geschaltet."],partly:["This phrase does something that the form shows only roughly, such as \u201Ca degree more\u201D or \u201Conly the blinds\u201D. That is kept as long as you change no step.","Dieser Satz tut etwas, das das Formular nur ungef\xE4hr zeigt, etwa \u201Eein Grad mehr\u201C oder \u201Enur die Rolll\xE4den\u201C. Das bleibt erhalten, solange du keinen Schritt \xE4nderst."],more:["More options","Mehr M\xF6glichkeiten"],here:["Without a target, act in the room where it is said","Ohne Ziel in dem Raum ausf\xFChren, in dem es gesagt wird"],save:["Save","Speichern"],cancel:["Cancel","Abbrechen"],saved:["\u201C{text}\u201D is saved.","\u201E{text}\u201C ist gespeichert."],sentence:["When someone says","Wenn jemand sagt"],example:["Movie time","Filmabend"],slots:["Braces mark a slot: teach \u201Cjot down {item}\u201D, and write {item} into a step\u2019s field. {number}, {duration} and {room} take a number, a duration and a room; any other name takes free text.","Geschweifte Klammern markieren einen Platzhalter: Schreib \u201Enotier {item}\u201C und {item} in das Feld eines Schritts. {number}, {duration} und {room} stehen f\xFCr eine Zahl, eine Dauer und einen Raum, jeder andere Name f\xFCr freien Text."],step:["Step {number}","Schritt {number}"],add:["Add a step","Schritt hinzuf\xFCgen"],remove:["Remove step {number}","Schritt {number} entfernen"],teach:["Teach","Beibringen"],taught:["EVE has learned \u201C{text}\u201D.","EVE hat \u201E{text}\u201C gelernt."],sensitive:["It runs only once it is approved.","Das l\xE4uft erst nach einer Freigabe."],nothing:["No device is exposed to Assist. Expose some under Settings \u2192 Voice assistants.","F\xFCr Assist ist kein Ger\xE4t verf\xFCgbar. Das \xE4nderst du unter Einstellungen \u2192 Sprachassistenten."]}),y6={item:"{item}",number:"{number}",duration:"{duration}",room:"{room}"},X3=()=>({target:"",action:"",values:{}}),m1=class extends B{constructor(){super(...arguments);this.steps=[X3()];this.text="";this.language="";this.error="";this.choices=new g(this,"learning/choices",[]);this.source=new g(this,"learning/phrase",[],()=>{let C=this.param("edit")||this.param("from");return C?{experience_id:C,as_wording:this.isWording}:void 0});this.isFilled=!1;this.busy=!1}get isWording(){return!!this.param("wording")}willUpdate(){let{choices:C,source:H}=this,e=!!this.param("edit"),r=e?!H.value:this.param("from")&&!H.value&&!H.error;if(this.isFilled||!C.value||r)return;this.isFilled=!0,this.text=e&&H.value?.text||this.param("text"),this.language=H.value?.language??this.param("language");let t=$4(this.app.hass,C.value.entities,H.value?.actions??[]);t.length&&(this.steps=t)}finish(C,H){if(this.param("edit")){let e=W("saved",{text:H});this.app.shell.toast({text:C.approval_id?`${e} ${W("sensitive")}`:e}),M1(p("learning",{tab:"phrases",q:H}),!0)}this.taught={...C,text:H},this.steps=[X3()],this.text=""}async submit(C){C.preventDefault();let H=[...this.renderRoot.querySelectorAll("eve-ha-editor")];if(this.busy||!H.every(n=>n.reportValidity()))return;let{text:e,language:r}=this,t=R4(this.choices.value?.entities??[],this.steps),i=this.param("edit"),o={text:e,language:r,actions:t,replaces:i,as_wording:this.isWording};this.busy=!0,this.error="",this.taught=void 0;try{this.finish(await this.app.call("learning/teach",o),e)}catch(n){this.error=await this.app.explain(n)}this.busy=!1,await this.updateComplete,this.renderRoot.querySelector(".alert")?.scrollIntoView({block:"nearest"})}async setSteps(C){this.steps=C,await this.updateComplete,this.renderRoot.querySelector("fieldset:last-of-type select")?.focus()}block(C){let H=e=>{Object.assign(C,e),this.requestUpdate()};return M`<eve-ha-editor
        .app=${this.app}
        .rows=${C.rows}
        @rows=${e=>H({rows:e.detail})}
      ></eve-ha-editor>
      <label class="here">
        <input type="checkbox" .checked=${C.here} @change=${()=>H({here:!C.here})} />
        ${W("here")}
      </label>`}simple({entities:C},H){let e=()=>{let r=H.action?Y3(e5(C,H)):{rows:[],here:!1};this.steps=this.steps.map(t=>t===H?r:t)};return M`${T4(this.app.hass,C,H,()=>this.requestUpdate())}
      <button type="button" class="plain" @click=${e}>${W("more")}</button>`}step(C,H,e){return M`<fieldset class="row">
      <legend>${W("step",{number:e})}</legend>
      ${r5(H)?this.block(H):this.simple(C,H)}
      <button
        type="button"
        class="plain bad"
        aria-label=${W("remove",{number:e})}
        ?hidden=${this.steps.length===1}
        @click=${()=>this.setSteps(this.steps.filter(r=>r!==H))}
      >
        ${D(F5)}
      </button>
    </fieldset>`}form(C){let{app:H,steps:e}=this,r=!!this.param("edit");if(!this.isFilled)return O(this.source,()=>a);let t=[...new Set([...C.languages,this.language].filter(Boolean))];return M`<form class="card stack" aria-labelledby="title" @submit=${this.submit}>
      <h2 id="title">${W(r?"editTitle":"title")}</h2>
      <p class="muted">${W(r?"editIntro":"intro")}</p>
      ${C.entities.length?a:M`<p class="alert warn">${W("nothing")}</p>`}
      <label class="field">
        <span>${W("sentence")}</span>
        <input
          required
          autocomplete="off"
          aria-describedby="slots"
          placeholder=${W("example")}
          .value=${_1(this.text)}
          @input=${i=>this.text=i.target.value}
        />
      </label>
      <p id="slots" class="muted origin">${Y1(W("slots",y6))}</p>
      ${f2(H.hass,t,this.language,i=>this.language=i)}
      ${r&&!this.source.value?.is_whole?M`<p class="alert info">${W("partly")}</p>`:a}
      ${q(e,i=>i,(i,o)=>this.step(C,i,o+1))}
      <div class="row ends">
        <button
          type="button"
          class="plain"
          ?disabled=${e.length>=k6}
          @click=${()=>this.setSteps([...e,X3()])}
        >
          ${D(D5)}${W("add")}
        </button>
        <div class="row">
          <a class="why" ?hidden=${!r} href=${p("learning",{tab:"phrases"})}>
            ${W("cancel")}
          </a>
          <button>${W(r?"save":"teach")}</button>
        </div>
      </div>
    </form>`}outcome(){let{error:C,taught:H}=this;if(C)return M`<p class="alert bad text" role="alert">${C}</p>`;if(!H)return a;let e=p("learning",{tab:"approvals"});return M`<div class="alert ${H.approval_id?"warn":"good"}">
      <p class="text">${Y1(W("taught",{text:H.text}))}</p>
      ${E(this.app.hass,H.plan)}
      <p ?hidden=${!H.approval_id}>
        ${W("sensitive")} <a class="why" href=${e}>${y("toApprovals")}</a>
      </p>
    </div>`}render(){return M`<div class="stack">
      ${O(this.choices,C=>this.form(C))}
      <div aria-live="polite">${this.outcome()}</div>
    </div>`}};m1.styles=[v,U,m`
      fieldset.row {
        align-items: end;
        min-width: 0;
        margin: 0;
        padding: 4px 12px 12px;
        border: 1px solid var(--divider-color);
        border-radius: 8px;
      }
      fieldset .field {
        flex-basis: 180px;
      }
      .here {
        display: flex;
        flex: 1;
        align-items: center;
        gap: 8px;
        min-height: 40px;
      }
      .ends {
        justify-content: space-between;
      }
    `],d([Z()],m1.prototype,"steps",2),d([Z()],m1.prototype,"text",2),d([Z()],m1.prototype,"language",2),d([Z()],m1.prototype,"error",2),d([Z()],m1.prototype,"taught",2),m1=d([l("eve-teach")],m1);var E6=100,t5=A({label:["Learning","Lernen"],review:["Waiting for you","Wartet auf dich"],phrases:["What EVE can do","Was EVE kann"],teach:["Teach","Beibringen"],show:["Show","Anzeigen"],open:["All that waits","Alles Offene"],approvals:["Approvals","Freigaben"],confirmed:["Confirmed","Best\xE4tigt"],contradicted:["Contradicted","Widersprochen"],rejected:["Rejected","Abgelehnt"]}),C0=["review","phrases","teach"],F4=["approvals","confirmed","contradicted","rejected"],T6=[...C0,...F4,"diagnosis"],M5=class extends B{constructor(){super(...arguments);this.waiting=new g(this,"learning/waiting",["learning"])}get tab(){return T6.find(C=>C===this.param("tab"))??"review"}get place(){let{tab:C}=this;return C==="diagnosis"?"phrases":C0.find(H=>H===C)??"review"}count(){let{to_review:C=0,approvals:H=0}=this.waiting.value??{},e=C+H;return e?M`<span class="badge warn">${e}${C>=E6?"+":""}</span>`:a}teaching(){let{app:C}=this,H=this.param("text")||this.param("edit"),e=M`<eve-teach .app=${C} .search=${this.search}></eve-teach>`;return M`${k5(this.search,e)}
    ${H?a:M`<eve-showing .app=${C}></eve-showing>`}`}content(){let{app:C,tab:H}=this;switch(H){case"review":return M`<eve-approvals .app=${C} brief></eve-approvals>
          <eve-review .app=${C} .othersWait=${!!this.waiting.value?.approvals}></eve-review>`;case"approvals":return M`<eve-approvals .app=${C}></eve-approvals>`;case"teach":return this.teaching();case"phrases":return M`<eve-phrases
          .app=${C}
          .query=${this.param("q")}
          .show=${this.param("show")}
          .trying=${this.param("try")}
          @params=${e=>this.setParams(e.detail)}
        ></eve-phrases>`;case"diagnosis":return M`<eve-diagnosis .app=${C} .search=${this.search}></eve-diagnosis>`;default:return M`<eve-judged .app=${C} .list=${H}></eve-judged>`}}render(){let C=F4.map(e=>[e,t5(e)]),H=()=>_(t5("show"),C,this.tab==="review"?"":this.tab,e=>this.setParams({tab:e}),t5("open"));return M`<div class="stack">
      <nav aria-label=${t5("label")}>
        ${C0.map(e=>M`<a
              class="button"
              href=${p("learning",{tab:e})}
              aria-current=${e===this.place?"page":"false"}
            >
              ${t5(e)} ${e==="review"?this.count():a}
            </a>`)}
      </nav>
      ${this.place==="review"?H():a} ${this.content()}
    </div>`}};M5.styles=[v,m`
      :host {
        max-width: 860px;
        margin: auto;
      }
      nav {
        display: grid;
        grid-template-columns: repeat(3, auto);
        gap: 8px;
      }
      nav .button {
        min-height: 44px;
        padding: 4px 8px;
        border-radius: 8px;
        line-height: 1.2;
        text-align: center;
      }
      nav [aria-current="false"] {
        box-shadow: inset 0 0 0 1px var(--divider-color);
        background: none;
        color: var(--primary-text-color);
      }
      .field {
        display: flex;
        align-items: center;
        justify-self: end;
        gap: 8px;
      }
      @media (max-width: 700px) {
        nav {
          gap: 4px;
          font-size: 13px;
        }
      }
    `],M5=d([l("eve-learning")],M5);var P6=[["hour",3600],["minute",60],["second",1]];function P2(L,V){let[C,H]=P6.find(([,r])=>V>=r)??(V>0?["millisecond",.001]:["second",1]),e=Math.max(V,0)/H;return e.toLocaleString(L.locale.language,{style:"unit",unit:C,maximumFractionDigits:e<10?1:0})}var D4=100,_4="/config/voice-assistants/assistants",N1=A({title:["Needs attention","Zu erledigen"],calm:["Nothing needs your attention.","Es gibt nichts zu tun."],no_pipeline:["No voice assistant uses EVE","Kein Sprachassistent verwendet EVE"],paused:["Learning is paused","Das Lernen ist pausiert"],passive:["EVE is set not to act by itself","EVE soll laut Einstellung nicht selbst handeln"],approvals:["{count} sensitive action waits for approval|{count} sensitive actions wait for approval","{count} sicherheitsrelevante Aktion wartet auf Freigabe|{count} sicherheitsrelevante Aktionen warten auf Freigabe"],failures:["Learning failed once|Learning failed {count} times","Das Lernen ist einmal fehlgeschlagen|Das Lernen ist {count}-mal fehlgeschlagen"],to_review:["{count} command to review|{count} commands to review","{count} Befehl zu pr\xFCfen|{count} Befehle zu pr\xFCfen"],waiting_claims:["{count} memory waits for approval|{count} memories wait for approval","{count} Erinnerung wartet auf Freigabe|{count} Erinnerungen warten auf Freigabe"],flagged_claims:["{count} memory is flagged|{count} memories are flagged","{count} Erinnerung ist markiert|{count} Erinnerungen sind markiert"],start:["First steps","Erste Schritte"],done:["Done:","Erledigt:"],open:["To do:","Offen:"],pipeline:["Choose EVE as your voice assistant's conversation agent","W\xE4hle EVE als Konversationsagent deines Sprachassistenten"],spoken:["Say or type something in Assist","Sag oder schreib etwas in Assist"],primed:["Give a command in your own words. EVE knows many from the start, and learns others once the LLM has done them in two conversations. The plainest ones Home Assistant may answer first","Gib einen Befehl in deinen Worten. Viele kennt EVE von Anfang an, andere lernt es, wenn das LLM sie in zwei Gespr\xE4chen erledigt hat. Die einfachsten beantwortet oft Home Assistant zuerst"],handled:["Give a command in your own words, in two separate conversations. From the third on, EVE does it by itself","Gib einen Befehl in deinen Worten, in zwei getrennten Gespr\xE4chen. Ab dem dritten erledigt EVE ihn selbst"],remembered:["Tell EVE something: \u201CRemember that the bins go out on Monday\u201D","Erz\xE4hl EVE etwas: \u201EMerk dir, dass der M\xFCll am Montag abgeholt wird\u201C"]}),B6=L=>({no_pipeline:[t7,"warn",_4],paused:[i7,"warn",`/config/devices/device/${L}`],passive:[H7,"info","/config/integrations/integration/eve_assist"],approvals:[a7,"warn",p("learning",{tab:"approvals"})],failures:[B5,"bad",p("statistics")],to_review:[_5,"info",p("learning",{tab:"review"})],waiting_claims:[$5,"info",p("explorer",{lifecycle:"candidate"})],flagged_claims:[L7,"warn",p("explorer",{flagged:"1"})]}),N4=(L,V,C,H)=>M`<a class="task ${V}" href=${C}
    >${D(L)}<span class="grow">${H}</span>${D(C7)}</a
  >`;function W4(L,V){let C=Object.entries(B6(V)).flatMap(([H,[e,r,t]])=>{let i=H,o=Number(L[i]),n=i==="to_review"&&o>=D4?`${D4-1}+`:o;return o?[M`<li>${N4(e,r,t,N1(i,{count:n}))}</li>`]:[]});return M`<section class="card stack">
    <h2>${N1("title")}</h2>
    ${C.length?M`<ul class="tasks" aria-label=${N1("title")}>
            ${C}
          </ul>`:M`<p class="task good">${D(g3)}${N1("calm")}</p>`}
  </section>`}function z4(L,V){let C=H=>{let e=L[H],r=N1(H==="handled"&&V?"primed":H),t=M`<span class="visually-hidden">${N1(e?"done":"open")}</span> ${r}`;return H==="pipeline"&&!e?N4(f3,"",_4,t):M`<div class="task ${e?"good muted":""}">
      ${D(e?g3:f3)}<span class="grow">${t}</span>
    </div>`};return M`<section class="card stack">
    <h2>${N1("start")}</h2>
    <ol class="tasks" aria-label=${N1("start")}>
      ${["pipeline","spoken","handled","remembered"].map(H=>M`<li>${C(H)}</li>`)}
    </ol>
  </section>`}var I4=m`
  .tasks {
    padding: 0;
    list-style: none;
  }
  .task {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 44px;
    padding: 4px 0;
  }
  a.task {
    color: inherit;
  }
  .task .icon:first-child {
    color: var(--tone, var(--secondary-text-color));
  }
`;var J=A({title:["What most often still needs the LLM","Was am h\xE4ufigsten noch das LLM braucht"],times:["{count} times lately","zuletzt {count}-mal"],confirm:["Always do this","Immer so machen"],approve:["Approve","Freigeben"],teach:["Teach","Beibringen"],look:["See why","Grund ansehen"],other:["Teach something else","Anderes beibringen"],confirmed:["EVE does \u201C{text}\u201D by itself from now on.","\u201E{text}\u201C erledigt EVE ab jetzt selbst."],undo:["Undo","R\xFCckg\xE4ngig"],ask:["Approve \u201C{text}\u201D?","\u201E{text}\u201C freigeben?"],warning:["This may unlock or open your home. EVE will then do it for anyone who says it and may control these devices.","Das kann dein Zuhause aufschlie\xDFen oder \xF6ffnen. EVE tut es dann f\xFCr alle, die es sagen und diese Ger\xE4te steuern d\xFCrfen."]}),$6=A({confirm:["The LLM has done this for it:","Das LLM hat daf\xFCr das getan:"],approve:["EVE knows it, and waits for approval:","EVE kennt das und wartet auf die Freigabe:"],teach:["Watching the LLM has not been enough for this. Tell EVE what to do.","Dem LLM zuzusehen hat daf\xFCr nicht gereicht. Sag EVE, was geschehen soll."],look:["Something else stands in the way.","Hier steht etwas anderes im Weg."],llm:["This needs the LLM: it only talked, or what it did depends on the moment.","Das braucht das LLM: Es hat nur geantwortet, oder was es tat, h\xE4ngt vom Moment ab."]}),i5=class extends n1{constructor(){super(...arguments);this.sentences=new g(this,"needs_llm",["learning","claims"])}async settle(C,H,e,r){if(!await this.change(H,e,[this.sentences]))return;let t=()=>this.app.act(H,{...e,...r});this.app.shell.toast({text:J("confirmed",{text:C}),action:{label:J("undo"),run:t}})}confirm({id:C,text:H}){let e={experience_id:C,verdict:"confirm"};return this.settle(H,"learning/judge",e,{verdict:"withdraw"})}async approve({approval_id:C,text:H}){let e={title:J("ask",{text:H}),text:J("warning"),confirm:J("approve")};await this.app.shell.ask(e)&&await this.settle(H,"learning/approve",{approval_id:C},{revoke:!0})}buttons(C){let{id:H,text:e,language:r,step:t}=C,i=f1({text:e,language:r,experienceId:H});switch(t){case"confirm":return M`<button @click=${()=>this.confirm(C)}>${J("confirm")}</button>
          <a href=${i}>${J("other")}</a>`;case"approve":return M`<button class="warn" @click=${()=>this.approve(C)}>
          ${J("approve")}
        </button>`;case"teach":return M`<a class="button" href=${i}>${J("teach")}</a>`;case"look":return M`<a class="button" href=${p(`turn/${H}`)}>${J("look")}</a>`;default:return a}}row(C){let{id:H,text:e,times:r,step:t}=C,i=t==="confirm"||t==="approve";return M`<li class="row">
      <div class="about">
        <a class="text" href=${p(`turn/${H}`)}>${e}</a>
        <span class="muted">· ${J("times",{count:r})}</span>
        <p class="muted">${$6(t)}</p>
        ${i?E(this.app.hass,C.plan):a}
      </div>
      <div class="row">${this.buttons(C)}</div>
    </li>`}updated(){this.hidden=!this.sentences.error&&!this.sentences.value?.items.length}render(){return M`<section class="card stack">
      <h2>${J("title")}</h2>
      ${O(this.sentences,({items:C})=>M`<ul class="list" aria-label=${J("title")}>
            ${q(C,({id:H})=>H,H=>this.row(H))}
          </ul>`)}
    </section>`}};i5.styles=[v,m`
      .about {
        flex: 1 1 260px;
        min-width: 0;
      }
      .about > a {
        font-size: 16px;
      }
      .about > span {
        white-space: nowrap;
      }
      .list > li {
        padding: 10px 0;
      }
    `],i5=d([l("eve-needs-llm")],i5);var o5=["matcher","eve","llm","nobody","unsorted"],a5=L=>o5.reduce((V,C)=>V+L[C],0);function H0(L){let V={matcher:0,eve:0,llm:0,nobody:0,unsorted:0};for(let{answered:C}of L)for(let H of o5)V[H]+=C[H];return V}var V0=L=>o5.filter(V=>V!=="unsorted"||L.unsorted);var w1=A({matcher:["Home Assistant","Home Assistant"],eve:["EVE","EVE"],llm:["The LLM","Das LLM"],nobody:["Nobody","Niemand"],unsorted:["Home Assistant or nobody","Home Assistant oder niemand"],figures:["Shares of all sentences","Anteile an allen S\xE4tzen"],sentences:["{count} sentence|{count} sentences","{count} Satz|{count} S\xE4tze"],summary:["Who answered, day by day. EVE's share of sentences: {first} on {from}, {last} on {to}.","Wer geantwortet hat, Tag f\xFCr Tag. Der Anteil von EVE: {first} am {from}, {last} am {to}."],quiet:["Nobody spoke in this period.","In diesem Zeitraum hat niemand etwas gesagt."],partial:["Up to {day}, what Home Assistant answered before EVE was asked is missing from these figures.","Bis zum {day} fehlt in diesen Zahlen, was Home Assistant beantwortet hat, bevor EVE gefragt wurde."],table:["Show as a table","Als Tabelle anzeigen"],day:["Day","Tag"]}),L0=(L,V)=>V.toLocaleString(L.locale.language,{style:"percent"}),B2=(L,{day:V})=>J1(L,V,{day:"numeric",month:"short",timeZone:"UTC"}),R6=(L,V)=>M`<ul class="figures" aria-label=${w1("figures")}>
    ${V0(V).map(C=>M`<li>
          <span class="swatch ${C}"></span>${w1(C)}
          <b>${L0(L,V[C]/a5(V))}</b>
          <small class="muted">${w1("sentences",{count:V[C]})}</small>
        </li>`)}
  </ul>`;function F6(L,V){let{answered:C}=V,H=o5.filter(t=>C[t]),e=H.map(t=>`${w1(t)}: ${C[t]}`),r=t=>100*t/a5(C);return M`<div class="bar" title=${[B2(L,V),...e].join(`
`)}>
    ${H.map(t=>M`<i class=${t} style="height: ${r(C[t])}%"></i>`)}
  </div>`}function D6(L,V){let C=V0(H0(V));return A2("table",w1("table"),M`<table>
      <thead>
        <tr>
          ${["day",...C].map(H=>M`<th scope="col">${w1(H)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${[...V].reverse().map(H=>M`<tr>
              <th scope="row">${B2(L,H)}</th>
              ${C.map(e=>M`<td>${H.answered[e]}</td>`)}
            </tr>`)}
      </tbody>
    </table>`)}function G4(L,V){let C=V.filter(n=>a5(n.answered)),H=C[0],e=C.at(-1);if(!H||!e)return M`<p class="notice">${w1("quiet")}</p>`;let r=({answered:n})=>L0(L,n.eve/a5(n)),t=w1("summary",{first:r(H),from:B2(L,H),last:r(e),to:B2(L,e)}),i=[V[0],V[V.length>>1],V.at(-1)],o=V.filter(n=>n.partial).at(-1);return M`${R6(L,H0(V))}
    <div class="plot muted" role="img" aria-label=${t}>
      <div class="shares">
        ${[1,.5,0].map(n=>M`<span>${L0(L,n)}</span>`)}
      </div>
      <div class="bars" style="--days: ${V.length}">${V.map(n=>F6(L,n))}</div>
      <div class="dates">${i.map(n=>M`<span>${n&&B2(L,n)}</span>`)}</div>
    </div>
    ${o?M`<p class="muted">${w1("partial",{day:B2(L,o)})}</p>`:a}
    ${D6(L,C)}`}var U4=m`
  .plot {
    display: grid;
    grid-template: 180px auto / auto minmax(0, 1fr);
    gap: 8px;
    margin-top: 8px;
    font-size: 12px;
  }
  .shares,
  .dates {
    display: flex;
    justify-content: space-between;
  }
  .shares {
    flex-direction: column;
    margin: -8px 0;
    line-height: 16px;
    text-align: end;
  }
  .dates {
    grid-column: 2;
    direction: ltr;
  }
  .bars {
    display: flex;
    gap: min(4px, 20% / var(--days));
    border-bottom: 1px solid var(--divider-color);
    direction: ltr;
  }
  .bar {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: hidden;
    border-radius: 3px 3px 0 0;
  }
  .bar i,
  .swatch {
    background: var(--answerer);
  }
  .swatch {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-inline-end: 6px;
    border-radius: 2px;
  }
  .matcher {
    --answerer: var(--success-color);
  }
  .eve {
    --answerer: var(--primary-color);
  }
  .llm {
    --answerer: var(--warning-color);
  }
  .nobody {
    --answerer: var(--error-color);
  }
  .unsorted {
    --answerer: var(--disabled-text-color);
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 12px;
    padding: 0;
    list-style: none;
  }
  .figures b {
    display: block;
    font-size: clamp(22px, 5vw, 32px);
    font-weight: 400;
    line-height: 1.2;
  }
  .figures small {
    display: block;
  }
  summary {
    padding: 10px 0;
    color: var(--eve-accent);
    cursor: pointer;
  }
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 2px;
    overflow-wrap: break-word;
    border-top: 1px solid var(--divider-color);
    font-weight: 400;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead {
    font-size: 12px;
    color: var(--secondary-text-color);
  }
`;var r2=A({title:["Try a sentence","Satz ausprobieren"],harmless:["See what EVE would do. No device moves.","Sieh nach, was EVE tun w\xFCrde. Kein Ger\xE4t wird geschaltet."],sentence:["Sentence","Satz"],room:["Said in","Gesagt in"],noRoom:["No room","Kein Raum"],language:["Language","Sprache"],try:["Try","Ausprobieren"]}),j4=new Map,b1=class extends w{constructor(){super(...arguments);this.languages=[];this.text="";this.room="";this.language="";this.decision=new g(this,"propose",["learning","claims"],()=>this.text?{text:this.text,area_id:this.room,language:this.language}:void 0)}connectedCallback(){super.connectedCallback(),Object.assign(this,j4.get(this.app.entryId))}updated(){let{text:C,room:H,language:e}=this;j4.set(this.app.entryId,{text:C,room:H,language:e})}submit(C){C.preventDefault();let H=C.target.querySelector("input")?.value.trim()??"";H===this.text&&this.decision.refresh(),this.text=H}languageName(C){try{return new Intl.DisplayNames(this.app.hass.language,{type:"language"}).of(C)??C}catch{return C}}outcome(C){return M`${T2(C)}
      <eve-decision
        .app=${this.app}
        .decision=${C}
        .remedies=${C.remedies}
      ></eve-decision>`}render(){let C=Object.values(this.app.hass.areas).sort((r,t)=>r.name.localeCompare(t.name)),[H="",...e]=this.languages;return M`<section class="card stack">
      <div>
        <h2>${r2("title")}</h2>
        <p class="muted">${r2("harmless")}</p>
      </div>
      <form class="row" @submit=${this.submit}>
        <label class="field sentence">
          <span>${r2("sentence")}</span>
          <input required autocomplete="off" enterkeyhint="go" .value=${this.text} />
        </label>
        ${_(r2("room"),C.map(r=>[r.area_id,r.name]),this.room,r=>this.room=r,r2("noRoom"))}
        ${_(r2("language"),e.map(r=>[r,this.languageName(r)]),this.language,r=>this.language=r,this.languageName(H))}
        <button>${r2("try")}</button>
      </form>
      <div class="stack" aria-live="polite">
        ${this.text?O(this.decision,r=>this.outcome(r)):a}
      </div>
    </section>`}};b1.styles=[v,m`
      form.row {
        align-items: end;
      }
      .field {
        flex-basis: 120px;
      }
      .sentence {
        flex-basis: 100%;
      }
      b {
        font-weight: 500;
      }
    `],d([u({attribute:!1})],b1.prototype,"languages",2),d([Z()],b1.prototype,"text",2),d([Z()],b1.prototype,"room",2),d([Z()],b1.prototype,"language",2),b1=d([l("eve-trial")],b1);var Q4=["7","30","90"],n5=A({title:["Who answered","Wer geantwortet hat"],period:["Period","Zeitraum"],days:["{count} days","{count} Tage"],calls:["So far EVE has saved {count} call to the LLM.|So far EVE has saved {count} calls to the LLM.","Bisher hat EVE {count} Aufruf des LLM gespart.|Bisher hat EVE {count} Aufrufe des LLM gespart."],time:["That is about {time} less waiting.","Das sind etwa {time} weniger Wartezeit."]}),A5=class extends B{constructor(){super(...arguments);this.overview=new g(this,"overview",["health","learning","claims","jobs"])}progress({days:C,llm_calls_saved:H,seconds_saved:e}){let{hass:r}=this.app,t=Q4.find(n=>n===this.param("days"))??"30",i=C.slice(-Number(t)),o=e!==null&&e>=1?n5("time",{time:P2(r,e)}):"";return M`<section class="card stack">
      <div class="row heading">
        <h2>${n5("title")}</h2>
        ${V1(n5("period"),Q4.map(n=>[n,n5("days",{count:n})]),t,n=>this.setParams({days:n}))}
      </div>
      ${G4(r,i)}
      <p class="muted" ?hidden=${!H}>${n5("calls",{count:H})} ${o}</p>
    </section>`}render(){return O(this.overview,C=>{let{steps:H,attention:e}=C,r=e.passive&&H.spoken,i=!(H.handled&&(H.remembered||C.settled_in))&&!r,o={...e,no_pipeline:e.no_pipeline&&!i},n=!H.spoken&&!Object.values(o).some(Boolean);return M`<div class="stack">
        ${i?z4(H,C.primer):a}
        ${H.spoken?this.progress(C):a}
        <eve-needs-llm .app=${this.app}></eve-needs-llm>
        <div class="columns">
          ${n?a:W4(o,C.device_id)}
          <eve-trial .app=${this.app} .languages=${C.languages}></eve-trial>
        </div>
      </div>`})}};A5.styles=[v,U4,I4,m`
      .heading {
        justify-content: space-between;
      }
    `],A5=d([l("eve-overview")],A5);var T=A({lifecycle:["Claims","Aussagen"],kind:["By kind","Nach Art"],scope:["By scope","Nach Geltungsbereich"],work:["Work","Arbeit"],none:["None yet.","Noch keine."],experiences:["Commands recorded","Aufgezeichnete Befehle"],turns:["Messages in the archive","Nachrichten im Archiv"],claims_delivered:["Claims handed to the LLM","An das LLM \xFCbergebene Aussagen"],background_llm_calls:["LLM calls in the background","LLM-Aufrufe im Hintergrund"],queue_length:["Messages waiting to be read","Noch zu lesende Nachrichten"],unindexed:["Claims waiting for an embedding","Aussagen ohne Embedding"],jobs:["Learning from conversations","Lernen aus Gespr\xE4chen"],notSetUp:["This is off. Choose an AI task entity in EVE's options to switch it on.","Das ist ausgeschaltet. W\xE4hle in den Optionen von EVE eine KI-Aufgaben-Entit\xE4t, um es einzuschalten."],noJobs:["There are no such jobs.","Solche Auftr\xE4ge gibt es nicht."],all:["All","Alle"],failed:["Failed","Fehlgeschlagen"],reviewed:["Reviewed","Gepr\xFCft"],retried:["Tried again","Erneut versucht"],done:["Finished","Erledigt"],stored:["1 claim stored|{count} claims stored","1 Aussage gespeichert|{count} Aussagen gespeichert"],nothingToStore:["Nothing to store","Nichts zu speichern"],private:["This is another user's. Only they can see its words.","Das geh\xF6rt einem anderen Benutzer. Nur er kann den Wortlaut sehen."],said:["What was said","Was gesagt wurde"],proposal:["The LLM's original proposal","Der urspr\xFCngliche Vorschlag des LLM"],error:["Error","Fehler"],detail:["In the provider's own words","Im Wortlaut des Anbieters"],note:["Note","Notiz"],retry:["Retry","Erneut versuchen"],review:["Mark as reviewed","Als gepr\xFCft markieren"],reopen:["Reopen","Wieder \xF6ffnen"],retryDone:["Its messages are back in the queue.","Die Nachrichten sind wieder in der Warteschlange."],reviewedDone:["Marked as reviewed.","Als gepr\xFCft markiert."],reopenDone:["Reopened.","Wieder ge\xF6ffnet."]}),e0=A({timeout:["The LLM did not answer in time","Das LLM hat nicht rechtzeitig geantwortet"],endless_output:["The LLM did not stop writing","Das LLM hat nicht aufgeh\xF6rt zu schreiben"],cut_off:["The LLM's answer was cut off","Die Antwort des LLM brach ab"],wrong_shape:["The LLM's answer had the wrong form","Die Antwort des LLM hatte die falsche Form"],llm_error:["The LLM reported an error","Das LLM hat einen Fehler gemeldet"],internal_error:["EVE itself failed","EVE selbst ist gescheitert"]}),r0=A({endless:["The LLM did not stop writing, and was cut short after {value} characters.","Das LLM hat nicht aufgeh\xF6rt zu schreiben und wurde nach {value} Zeichen unterbrochen."],silent:["The LLM was silent for {value} seconds.","Das LLM hat {value} Sekunden lang geschwiegen."],gave_up:["The LLM's integration gave up waiting for an answer.","Die Integration des LLM hat das Warten auf eine Antwort aufgegeben."],json_cut_off:["The LLM's JSON is cut off. Its limit of tokens or context may be too small.","Das JSON des LLM bricht ab. Vielleicht ist sein Limit f\xFCr Tokens oder Kontext zu klein."],connection_broke:["The connection broke while the LLM was answering.","Die Verbindung ist abgerissen, w\xE4hrend das LLM antwortete."],not_json:["The LLM's answer is not JSON.","Die Antwort des LLM ist kein JSON."],no_list:["The answer has no list named \u201Cmemories\u201D.","Die Antwort hat keine Liste namens \u201Ememories\u201C."],no_quote:["No entry of \u201Cmemories\u201D has a \u201Cquote\u201D.","Kein Eintrag in \u201Ememories\u201C hat ein \u201Equote\u201C."],reported:["The LLM reported an error ({value}).","Das LLM hat einen Fehler gemeldet ({value})."],internal:["EVE Assist failed. Home Assistant's log says why.","EVE Assist ist gescheitert. Der Grund steht im Protokoll von Home Assistant."]});var t0=["failed","reviewed","retried","done"],_6={failed:"bad",done:"good"},d5=(L,V)=>M`<section>
    <h3>${L}</h3>
    ${V}
  </section>`,o3=L=>`note ${L.id}`;function N6({code:L,cause:V,detail:C}){let H=V&&r0.has(V.key)?r0(V.key,V):e0.or(L);return[d5(T("error"),M`<p class="text">${H}</p>`),C?d5(T("detail"),M`<pre tabindex="0">${C}</pre>`):a]}var $2=class extends w{constructor(){super(...arguments);this.state="";this.jobs=new F(this,"jobs",["jobs"],()=>({state:this.state}))}async review(C,H){let e=C.state==="failed"?h1(o3(C)):"";await this.app.act("review_job",{job_id:C.id,verdict:H,note:e})&&(Z1(o3(C),""),this.app.shell.toast({text:T(`${H}Done`)}),await this.jobs.refresh())}verdicts(C){let H=t=>M`<button type="button" @click=${()=>this.review(C,t)}>${T(t)}</button>`,e=t=>{t.preventDefault(),this.review(C,"reviewed")},r=t=>Z1(o3(C),t.target.value);return C.state==="reviewed"?M`<div class="row">${H("reopen")}${H("retry")}</div>`:C.state!=="failed"?a:M`<form class="row" @submit=${e}>
      <label class="field">
        <span>${T("note")}</span>
        <input .value=${_1(h1(o3(C))??"")} @input=${r} />
      </label>
      <button>${T("review")}</button>${H("retry")}
    </form>`}job(C){let{error:H,turns:e}=C,r=C.claims?T("stored",{count:C.claims}):T("nothingToStore"),t=e?.map(i=>M`<p><a class="text" href=${p(`turn/${i.id}`)}>${i.text}</a></p>`);return A2(C.id,M`<span class="row">
        <span class="grow">
          ${H?e0.or(H.code):r}<br />
          <span class="muted">${C1(this.app.hass,C.finished_at)}</span>
        </span>
        ${b(T(C.state),_6[C.state])}
      </span>`,M`<div class="stack">
        ${t?a:M`<p class="muted">${T("private")}</p>`}
        ${t?.length?d5(T("said"),t):a}
        ${C.proposal?d5(T("proposal"),M`<pre tabindex="0">${C.proposal}</pre>`):a}
        ${H?N6(H):a}
        ${C.note?d5(T("note"),M`<p class="text">${C.note}</p>`):a}
        ${this.verdicts(C)}
      </div>`)}render(){return G(this.jobs,T("jobs"),T("noJobs"),C=>this.job(C))}};$2.styles=[v,W5,m`
      h3 {
        margin-bottom: 4px;
        font-size: 14px;
      }
      pre {
        max-height: 240px;
        overflow: auto;
      }
      form.row {
        align-items: end;
      }
      form .field {
        flex-basis: 260px;
      }
    `],d([u()],$2.prototype,"state",2),$2=d([l("eve-jobs")],$2);var q4={lifecycle:e1,kind:K,scope:X1,work:T},s5=class extends B{constructor(){super(...arguments);this.counts=new g(this,"statistics",["claims","jobs","health"])}group(C,H){let e=Object.entries(H).map(([r,t])=>{let i=q4[C].or(r),o=C==="kind"?{kind:r}:{[C]:r,kind:"said"},n=M`<a href=${p("explorer",{...o,view:"list"})}>${i}</a>`;return M`<dt>${C==="work"?i:n}</dt>
        <dd>${t.toLocaleString(this.app.hass.locale.language)}</dd>`});return M`<section class="card stack" aria-label=${T(C)}>
      <h2>${T(C)}</h2>
      ${e.length?M`<dl>${e}</dl>`:M`<p class="muted">${T("none")}</p>`}
    </section>`}render(){let C=t0.find(t=>t===this.param("state"))??"",H=[["",T("all")],...t0.map(t=>[t,T(t)])],e=Object.keys(q4),r=this.counts.value?.extracts===!1;return M`<div class="stack">
      ${O(this.counts,t=>M`<div class="groups">
            ${e.map(i=>this.group(i,t[i]))}
          </div>`)}
      <h2 class="jobs">${T("jobs")}</h2>
      ${r?M`<p class="alert info">${T("notSetUp")}</p>`:a}
      ${V1(T("jobs"),H,C,t=>this.setParams({state:t}))}
      <eve-jobs .app=${this.app} .state=${C}></eve-jobs>
    </div>`}};s5.styles=[v,m`
      .groups {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
        gap: 12px;
      }
      dl {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 8px 12px;
      }
      dd {
        font-variant-numeric: tabular-nums;
        font-weight: 500;
        text-align: end;
      }
      h2.jobs {
        margin: 12px 4px 0;
      }
    `],s5=d([l("eve-statistics")],s5);var M0={turn:["turn"],recall:["searched","found","compiled","handed"],claim:["changed","forgotten"],learning:["queued","batch_done","batch_failed"],dream:["dreamed","backfilled","rolled_back"],inventory:["changed"]},K4=A({turn:["Turns","S\xE4tze"],recall:["Recall","Abruf"],claim:["Memories","Erinnerungen"],learning:["Learning","Lernen"],dream:["Dreams","Tr\xE4ume"],inventory:["Inventory","Inventar"]}),W6=A({turn:["Sentence handled","Satz erledigt"],searched:["Memory searched","Ged\xE4chtnis durchsucht"],changed:["Memory changed","Erinnerung ge\xE4ndert"],forgotten:["Forgotten","Vergessen"],queued:["Queued for learning","Zum Lernen vorgemerkt"],batch_done:["Read for things to remember","Auf Merkenswertes durchgesehen"],batch_failed:["Learning failed","Lernen fehlgeschlagen"],dreamed:["EVE dreamed","EVE hat getr\xE4umt"],backfilled:["Notes read in","Notizen eingelesen"],rolled_back:["Dream or backfill rolled back","Traum oder Nachtrag zur\xFCckgenommen"]}),a3=L=>o1.has(L)?o1(L):W6.or(L),z6=A({eve:["Handled by EVE","Von EVE erledigt"],llm:["Handled by the LLM","Vom LLM erledigt"],matcher:["Handled by Home Assistant","Von Home Assistant erledigt"],nobody:["Not handled","Nicht erledigt"]}),I6=A({hits:["{count} hit|{count} hits","{count} Treffer"],turns:["{count} turn|{count} turns","{count} Satz|{count} S\xE4tze"],claims:["{count} memory|{count} memories","{count} Erinnerung|{count} Erinnerungen"]}),G6={searched:O3,found:O3,compiled:w3,handed:o7,changed:$5,forgotten:F5,queued:A7,batch_done:X0,batch_failed:B5,dreamed:N5,backfilled:w3,rolled_back:d7},J4=({type:L,data:V})=>G6[L]??(V.handled_by==="eve"?e7:r7);function Y4(L,{type:V,data:C}){if(C.handled_by)return`${z6.or(C.handled_by)} \xB7 ${P2(L,C.seconds??0)}`;if(C.change)return`${Q5.or(C.change)} \xB7 ${K.or(C.kind??"")}`;if(C.lifecycle)return`${a3(V)} \xB7 ${e1.or(C.lifecycle)}`;let e=[["hits",C.found],["claims",C.claims],["turns",C.turns]].flatMap(([r,t])=>t===void 0?[]:[I6(r,{count:t})]);return[a3(V),...e].join(" \xB7 ")}var X4=A({direct:["recorded directly","direkt erfasst"],derived:["derived afterwards","nachtr\xE4glich abgeleitet"]}),i0=A({noWords:["Words not stored","Wortlaut nicht gespeichert"],why:["Why?","Warum?"],related:["Related events","Zugeh\xF6rige Ereignisse"]});function C9(L,V){let C=[];for(let H of L){let e=C.at(-1);e&&V(e[0])===V(H)?e.push(H):C.push([H])}return C}function H9(L,V){let C=H=>J1(L,H.at,{dateStyle:"full"});return C9(V,C).map(H=>({day:C(H[0]),episodes:C9(H,e=>e.turn_id??e.trace_id??e.id)}))}function U6(L,V){let C=V.data.handled_by==="eve"?"good":V.type==="batch_failed"?"bad":"";return M`<li class=${C}>
    ${D(J4(V))}
    <div class="grow">
      <div class="head">
        <span>${Y4(L,V)}</span>
        ${V.derived?b(X4("derived"),"info"):M`<small class="muted">${X4("direct")}</small>`}
      </div>
      ${V.type==="turn"?M`<div class="muted">${C5(V.data)}</div>`:a}
      ${V.claim?b2(V.claim):a}
    </div>
  </li>`}function V9(L,V,C){let[{at:H,turn_id:e,trace_id:r,text:t}]=V,i=M`<time class="muted" datetime=${H}
    >${J1(L,H,{timeStyle:"short"})}</time
  >`,o=e?M`<a class="title" href=${p(`turn/${e}`)}>
        ${i}
        <span class="grow text ${t===null?"muted":"said"}">${t??i0("noWords")}</span>
        <span>${i0("why")}</span>
      </a>`:M`<div class="title">
        ${i}<span class="grow"></span>
        ${r&&r!==C?M`<a href=${p("timeline",{trace_id:r})}>${i0("related")}</a>`:a}
      </div>`;return M`${o}
    <ul class="events">
      ${V.map(n=>U6(L,n))}
    </ul>`}var a0=["claim_id","turn_id","trace_id"],o0=[...a0,"category","type","station"],j6=["found","compiled","handed"],l1=A({all:["All","Alle"],category:["Category","Kategorie"],type:["Type","Art"],station:["Station of a memory","Station einer Erinnerung"],claim_id:["One memory","Eine Erinnerung"],turn_id:["One turn","Ein Satz"],trace_id:["One conversation or job","Ein Gespr\xE4ch oder Vorgang"],remove:["Remove the filter: {name}","Filter entfernen: {name}"],clear:["Remove all filters","Alle Filter entfernen"],noMatch:["No event fits these filters.","Kein Ereignis passt zu diesen Filtern."],empty:["Nothing has happened yet. Talk to EVE in Assist, and each sentence appears here.","Noch ist nichts passiert. Sprich in Assist mit EVE, dann erscheint hier jeder Satz."]}),p5=class extends B{constructor(){super(...arguments);this.events=new F(this,"events",["events","claims"],()=>Object.fromEntries(o0.map(C=>[C==="type"?"event_type":C,this.param(C)])))}narrowing(C){if(!this.param(C))return a;let H=this.events.value?.items[0],e={claim_id:H?.claim?.text,turn_id:H?.text,trace_id:""}[C];return M`<button
      class="narrowing"
      aria-label=${l1("remove",{name:l1(C)})}
      @click=${()=>this.setParams({[C]:""})}
    >
      <span>${l1(C)}${e?`: ${e}`:""}</span>${D(R5)}
    </button>`}filters(){let C=this.param("category"),H=Object.keys(M0).filter(r=>this.app.isAdmin||!["dream","inventory"].includes(r)),e=new Set(H.filter(r=>!C||r===C).flatMap(r=>M0[r]??[]));return M`${V1(l1("category"),[["",l1("all")],...H.map(r=>[r,K4.or(r)])],C,r=>this.setParams({category:r,type:"",station:""}))}
      <div class="row">
        ${_(l1("type"),[...e].map(r=>[r,a3(r)]),this.param("type"),r=>this.setParams({type:r,station:""}))}
        ${_(l1("station"),j6.map(r=>[r,o1(r)]),this.param("station"),r=>this.setParams({station:r,type:"",category:""}))}
      </div>
      <div class="row" ?hidden=${!a0.some(r=>this.param(r))}>
        ${a0.map(r=>this.narrowing(r))}
      </div>`}nothingFound(){if(!o0.some(H=>this.param(H)))return M`<div class="card">${H1(l1("empty"))}</div>`;let C=()=>this.setParams(Object.fromEntries(o0.map(H=>[H,""])));return M`<div class="card stack">
      ${H1(l1("noMatch"))}<button class="plain" @click=${C}>${l1("clear")}</button>
    </div>`}days({items:C,next:H}){if(!C.length&&!H)return this.nothingFound();let{hass:e}=this.app;return M`${q(H9(e,C),({day:r})=>r,({day:r,episodes:t})=>M`<h2>${r}</h2>
          <ul class="list card" aria-label=${r}>
            ${q(t,([i])=>i.id,i=>M`<li>${V9(e,i,this.param("trace_id"))}</li>`)}
          </ul>`)}${T1(this.events)}`}render(){return M`<div class="stack">
      ${this.filters()}${O(this.events,C=>this.days(C))}
    </div>`}};p5.styles=[v,m`
      :host {
        max-width: 760px;
        margin-inline: auto;
      }
      h2 {
        margin: 8px 4px 0;
        font-size: 16px;
        font-weight: 500;
      }
      .chips {
        flex-wrap: wrap;
      }
      .narrowing {
        max-width: 100%;
      }
      .narrowing span {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .list.card > li {
        padding: 2px 16px 12px;
      }
      .title {
        display: flex;
        align-items: baseline;
        gap: 12px;
        padding: 10px 0;
      }
      a.title:hover {
        text-decoration: none;
      }
      a.title:hover > :last-child {
        text-decoration: underline;
      }
      .title a {
        margin: -10px 0;
        padding: 10px 0;
      }
      .said {
        color: var(--primary-text-color);
        font-size: 16px;
        font-weight: 500;
      }
      .events {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
        padding: 0;
      }
      .events li {
        display: flex;
        gap: 12px;
      }
      .events .icon {
        color: var(--tone, var(--secondary-text-color));
      }
      .events a {
        display: block;
        margin: -9px 0;
        padding: 9px 0;
      }
      .head {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: space-between;
        gap: 0 8px;
      }
    `],p5=d([l("eve-timeline")],p5);var m5=A({judge:["Was that right?","War das richtig?"],now:["If it is said now","Wenn es jetzt gesagt wird"],change:["What you can do","Was du tun kannst"],confirm:["Right","Richtig"],refute:["Wrong","Falsch"],withdraw:["Take back","Zur\xFCcknehmen"],teach:["Teach","Beibringen"]}),Q6=A({confirm:["This is marked as right.","Das ist als richtig markiert."],refute:["This is marked as wrong.","Das ist als falsch markiert."],reject:["EVE was told to learn nothing from this.","EVE soll daraus nichts lernen."],suspend:["This was corrected afterwards.","Das wurde danach korrigiert."]}),q6={confirm:"good",refute:"bad",withdraw:""},L9=L=>JSON.stringify([L.decision,C5(L),L.plan,L.answer?.speech]),t2=class extends w{constructor(){super(...arguments);this.turnId="";this.decided=null;this.options=new g(this,"remedies",["learning","claims"],()=>({turn_id:this.turnId}))}judge(C){let H={experience_id:this.turnId,verdict:C};k2(this.app,()=>this.app.act("learning/judge",H))}judging({now:C,verdict:H,verdicts:e}){let{experienceId:r}=this,t=C?.teachable&&f1({...C,experienceId:r});return!e.length&&!t?a:M`<section class="card stack" aria-label=${m5("judge")}>
      <h2>${m5("judge")}</h2>
      <p role="status" ?hidden=${!H}>${H&&Q6(H)}</p>
      <div class="row">
        ${e.map(i=>M`<button class=${q6[i]} @click=${()=>this.judge(i)}>${m5(i)}</button>`)}
        ${t?M`<a class="button" href=${t}>${m5("teach")}</a>`:a}
      </div>
    </section>`}remedies({now:C,remedies:H}){let e=H.filter(({kind:i})=>i!=="teach");if(!C&&!e.length)return a;let r=m5(C?"now":"change"),t=C&&this.decided&&L9(C)===L9(this.decided);return M`<section class="card stack" aria-label=${r} aria-live="polite">
      <h2>${r}</h2>
      ${C?M`${T2(C)}
              <eve-decision
                .app=${this.app}
                .decision=${C}
                .remedies=${e}
                .shows=${t?"advice":"gist"}
              ></eve-decision>`:M`<eve-remedies .app=${this.app} .remedies=${e}></eve-remedies>`}
    </section>`}render(){return M`<div class="stack">
      ${O(this.options,C=>[this.judging(C),this.remedies(C)])}
    </div>`}};d([u()],t2.prototype,"turnId",2),d([u()],t2.prototype,"experienceId",2),d([u({attribute:!1})],t2.prototype,"decided",2),t2=d([l("eve-mending")],t2);var P=A({back:["Timeline","Verlauf"],said:["What was said","Was gesagt wurde"],reply:["Reply","Antwort"],gone:["The words of this turn are not stored: the archive is off or has let them go, learning was paused, or they held a secret.","Der Wortlaut ist nicht gespeichert: Das Archiv ist aus oder hat ihn nach Ablauf gel\xF6scht, das Lernen war pausiert, oder er enthielt ein Geheimnis."],when:["When","Wann"],room:["Room","Raum"],handler:["Handled by","Erledigt von"],agent:["Conversation agent","Konversationsagent"],took:["Took","Dauer"],private:["Only you see this","Nur f\xFCr dich sichtbar"],automated:["From an automation","Von einer Automation"],whyEve:["Why did EVE do that?","Warum hat EVE das getan?"],whyLlm:["Why did EVE ask the LLM?","Warum hat EVE das LLM gefragt?"],whyNot:["Why did EVE not act?","Warum hat EVE nicht gehandelt?"],origin:["Where does this come from?","Woher stammt das?"],done:["What was done","Was getan wurde"],taughtPlan:["The action for it","Die Aktion dazu"],memory:["Memories in this turn","Erinnerungen zu diesem Satz"],none:["None","Keine"],events:["Events of this turn","Ereignisse zu diesem Satz"],conversation:["The whole conversation","Das ganze Gespr\xE4ch"],forget:["Forget the conversation","Gespr\xE4ch vergessen"],forgetTitle:["Forget this conversation?","Dieses Gespr\xE4ch vergessen?"],turns:["{count} turn|{count} turns","{count} Satz|{count} S\xE4tze"],claims:["{count} memory|{count} memories","{count} Erinnerung|{count} Erinnerungen"],forgetText:["This deletes {turns} and {claims} for good.","Das l\xF6scht {turns} und {claims} endg\xFCltig."],forgetConfirm:["Forget","Vergessen"],forgotten:["The conversation is forgotten.","Das Gespr\xE4ch ist vergessen."]}),e9=A({taught:["Someone taught EVE this sentence.","Jemand hat EVE diesen Satz beigebracht."],matcher:["Home Assistant understood this sentence by itself. EVE only watched, and learns words from it.","Home Assistant hat diesen Satz selbst verstanden. EVE hat nur zugesehen und lernt W\xF6rter daraus."],llm:["The LLM handled this sentence. Why EVE asked it is no longer stored.","Das LLM hat diesen Satz erledigt. Warum EVE es gefragt hat, ist nicht mehr gespeichert."],eve:["EVE handled this sentence. Its reasons are no longer stored.","EVE hat diesen Satz erledigt. Die Gr\xFCnde sind nicht mehr gespeichert."]}),n0=A({matcher:["The LLM could not be reached, so Home Assistant's own sentence matching answered.","Das LLM war nicht erreichbar, deshalb hat die Satzerkennung von Home Assistant geantwortet."],nobody:["The LLM gave no answer, and nobody else could handle the sentence.","Das LLM hat nicht geantwortet, und sonst konnte niemand den Satz erledigen."]}),r9=A({failed:["It did not succeed, so EVE learns nothing from it.","Es hat nicht geklappt, deshalb lernt EVE nichts daraus."],context:["It depended on more than the words, so EVE learns nothing from it.","Es hing von mehr als den Worten ab, deshalb lernt EVE nichts daraus."],held_back:["The LLM did nothing while a plan waited for approval, which does not count against that plan.","Das LLM hat nichts getan, w\xE4hrend ein Plan auf Freigabe wartete. Das spricht nicht gegen den Plan."],disputed:["A second opinion clearly disagreed, so EVE learns nothing from it unless a person confirms it.","Eine zweite Meinung hat klar widersprochen, deshalb lernt EVE nichts daraus, solange es niemand best\xE4tigt."],advised:["The LLM followed EVE's advice, so this is no new evidence.","Das LLM ist dem Rat von EVE gefolgt, deshalb ist das kein neuer Beleg."]});var l5=(L,V)=>V?M`<dt>${L}</dt>
        <dd class="text">${V}</dd>`:a,v5=class extends B{constructor(){super(...arguments);this.turn=new g(this,"turn",["events","learning","claims"],()=>({turn_id:this.item||"-"}))}async forget(C){let H=await this.app.act("forget",{conversation_id:C});if(!H)return;let e=P("forgetText",{turns:P("turns",{count:H.turns}),claims:P("claims",{count:H.claims})}),r={title:P("forgetTitle"),text:[e,...Y5(H)].join(`

`),confirm:P("forgetConfirm"),destructive:!0};await this.app.shell.ask(r)&&await this.app.act("forget",{conversation_id:C,confirm:!0})&&(this.app.shell.toast({text:P("forgotten")}),n2("timeline",!0))}said(C){let{hass:H}=this.app;return M`<section class="card stack" aria-label=${P("said")}>
      ${C.text===null?M`<p class="muted">${P("gone")}</p>`:M`<p class="sentence text">${C.text}</p>`}
      ${C.reply?M`<p class="reply text"><span class="visually-hidden">${P("reply")}: </span><span class="lines">${C.reply}</span></p>`:a}
      <dl class="facts">
        ${l5(P("when"),i1(H,C.at))}
        ${l5(P("room"),C.area_id&&(H.areas[C.area_id]?.name??C.area_id))}
        ${l5(P("handler"),P3.has(C.handled_by)&&P3(C.handled_by))}
        ${l5(P("agent"),C.llm_agent&&(H.states[C.llm_agent]?.attributes.friendly_name??C.llm_agent))}
        ${l5(P("took"),C.seconds!==null&&P2(H,C.seconds))}
      </dl>
      <div class="row" ?hidden=${!C.private&&!C.automated}>
        ${C.private?b(P("private")):a}
        ${C.automated?b(P("automated")):a}
      </div>
    </section>`}why({decision:C,repeatable:H,handled_by:e}){return C?M`<section class="card stack">
      <h2>${P(e==="eve"?"whyEve":e==="llm"?"whyLlm":"whyNot")}</h2>
      ${n0.has(e)?M`<p class="alert warn">${n0(e)}</p>`:a}
      <eve-decision
        .app=${this.app}
        .decision=${C}
        .shows=${H?"past":"all"}
      ></eve-decision>
    </section>`:M`<section class="card stack">
        <h2>${P("origin")}</h2>
        <p>${e9.or(e)}</p>
      </section>`}done({done:C,flaw:H,opinion:e,decision:r,handled_by:t}){return!C||t==="eve"&&r?.plan.length?a:M`<section class="card stack">
      <h2>${P(t==="taught"?"taughtPlan":"done")}</h2>
      <div>${E(this.app.hass,C)}</div>
      ${H?M`<p class="muted">${r9.or(H)}</p>`:a}
      ${e?M`<h3>${e3(e)}</h3>
              <div>${E(this.app.hass,e.plan)}</div>`:a}
    </section>`}mending({id:C,done:H,decision:e}){return M`<eve-mending
      .app=${this.app}
      .turnId=${C}
      .experienceId=${H?.length?C:void 0}
      .decided=${e}
    ></eve-mending>`}memory(C){let H=Object.entries(C.stations);return H.every(([,e])=>!e.length)?a:M`<section class="card stack">
      <h2>${P("memory")}</h2>
      ${H.map(([e,r])=>M`<div>
            <h3>${o1.or(e)}</h3>
            <ul class="claims" aria-label=${o1.or(e)}>
              ${r.map(t=>M`<li>${b2(t)}</li>`)}
              ${r.length?a:M`<li><span class="muted">${P("none")}</span></li>`}
            </ul>
          </div>`)}
    </section>`}actions({id:C,conversation_id:H,seconds:e}){if(!H)return a;let r=M`<a class="button" href=${p("timeline",{turn_id:C})}
        >${P("events")}</a
      >
      <a class="button" href=${p("timeline",{trace_id:H})}>${P("conversation")}</a>`;return M`<div class="row">
      ${e===null?a:r}
      <button class="bad" @click=${()=>this.forget(H)}>${P("forget")}</button>
    </div>`}render(){return M`<div class="stack">
      ${I5("timeline",P("back"),"row back")}
      ${O(this.turn,C=>[this.said(C),this.why(C),this.done(C),this.mending(C),this.memory(C),this.actions(C)])}
    </div>`}};v5.styles=[v,m`
      :host {
        max-width: 760px;
        margin-inline: auto;
      }
      .back {
        justify-self: start;
        min-height: 40px;
      }
      .sentence {
        font-size: 20px;
        line-height: 1.3;
      }
      .reply {
        justify-self: start;
        padding: 8px 12px;
        border-radius: 4px 16px 16px;
        background: var(--eve-tint);
      }
      .lines {
        white-space: pre-line;
      }
      h3 {
        font-size: 14px;
      }
      .claims {
        padding: 0;
        list-style: none;
      }
      .claims li > * {
        display: block;
        padding: 10px 0;
      }
    `],v5=d([l("eve-turn")],v5);var t9=A({overview:["Overview","\xDCbersicht"],learning:["Learning","Lernen"],explorer:["Explorer","Explorer"],timeline:["Timeline","Verlauf"],dreams:["Dreams","Tr\xE4ume"],statistics:["Statistics","Statistik"]}),M9=new Map([["overview",{tag:u1`eve-overview`,icon:s7,forAdmins:!0}],["learning",{tag:u1`eve-learning`,icon:_5,forAdmins:!0}],["explorer",{tag:u1`eve-explorer`,icon:K0}],["claim",{tag:u1`eve-inspector`,under:"explorer"}],["timeline",{tag:u1`eve-timeline`,icon:n7}],["turn",{tag:u1`eve-turn`,under:"timeline"}],["dreams",{tag:u1`eve-dreams`,icon:N5,forAdmins:!0}],["statistics",{tag:u1`eve-statistics`,icon:q0}]]);var i9=m`
  :host {
    --eve-accent: color-mix(in srgb, var(--primary-color) 75%, var(--primary-text-color));
    --eve-tint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    min-height: 100vh;
    line-height: 1.45;
    background: var(--primary-background-color);
  }
  header {
    position: sticky;
    z-index: 4;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    padding: var(--safe-area-inset-top, 0) 12px 0;
    border-bottom: 1px solid var(--divider-color);
    background: var(--app-header-background-color);
    color: var(--app-header-text-color);
  }
  h1 {
    margin: 0 auto 0 0;
    font-size: 20px;
    font-weight: 400;
    line-height: calc(var(--header-height, 56px) - 1px);
  }
  header select {
    width: auto;
    max-width: 40%;
  }
  nav {
    display: flex;
    align-self: stretch;
    margin-inline-end: auto;
    overflow-x: auto;
    scrollbar-width: none;
  }
  nav a {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    padding: 0 14px;
    border-bottom: 2px solid transparent;
    outline-offset: -2px;
    color: inherit;
    white-space: nowrap;
  }
  nav a:hover {
    background: var(--eve-tint);
    text-decoration: none;
  }
  nav a[aria-current="page"] {
    border-color: var(--primary-color);
    font-weight: 500;
  }
  main {
    max-width: 1100px;
    margin: auto;
    padding: 16px 16px 80px;
  }
  @media (max-width: 700px) {
    header {
      /* Only the tabs stay in view. */
      top: calc(1px - var(--header-height, 56px));
    }
    nav {
      flex: 1 0 100%;
      order: 1;
      margin: 0 -12px;
    }
    nav a {
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 0;
      padding: 0 4px;
      font-size: 11px;
    }
    main {
      padding: 12px 8px 80px;
    }
  }
`;var K6=7e3,J6=A({cancel:["Cancel","Abbrechen"]}),W1=class extends X{toast(V){this.shown=V,clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.shown=void 0,K6)}async ask(V){return this.question?!1:(this.question=V,await this.updateComplete,this.dialog.returnValue="",this.dialog.showModal(),await new Promise(C=>this.dialog.addEventListener("close",C,{once:!0})),this.question=void 0,this.dialog.returnValue==="yes")}takeAction(){let V=this.shown?.action;this.shown=void 0,V?.run()}render(){let{shown:V,question:C}=this;return M`<dialog aria-labelledby="title">
        <form method="dialog" class="stack">
          <h2 id="title">${C?.title}</h2>
          <p class="text">${C?.text}</p>
          <div class="row">
            <button class="plain" value="">${J6("cancel")}</button>
            <button class=${C?.destructive?"bad":""} value="yes">
              ${C?.confirm}
            </button>
          </div>
        </form>
      </dialog>
      <div role="status">
        ${V?M`<div class="toast">
                <span class="grow text">${V.text}</span>
                ${V.action?M`<button class="plain" @click=${this.takeAction}>
                        ${V.action.label}
                      </button>`:a}
              </div>`:a}
      </div>`}};W1.styles=[v,m`
      dialog {
        width: min(440px, 100vw - 32px);
        padding: 24px;
        border: 0;
        border-radius: 24px;
        background: var(--card-background-color);
        color: var(--primary-text-color);
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 40%);
      }
      dialog p {
        white-space: pre-line;
      }
      dialog .row {
        justify-content: flex-end;
      }
      .toast {
        position: fixed;
        z-index: 10;
        bottom: calc(16px + env(safe-area-inset-bottom));
        left: 50%;
        display: flex;
        align-items: center;
        gap: 8px;
        width: min(480px, 100vw - 32px);
        min-height: 48px;
        padding: 4px 8px 4px 16px;
        border-radius: 8px;
        background: var(--primary-text-color);
        color: var(--primary-background-color);
        translate: -50%;
      }
      .toast button {
        color: inherit;
        text-decoration: underline;
      }
    `],d([Z()],W1.prototype,"shown",2),d([Z()],W1.prototype,"question",2),d([k1("dialog")],W1.prototype,"dialog",2),W1=d([l("eve-overlays")],W1);var A0=A({entry:["Agent","Agent"],views:["Views","Ansichten"],notRunning:["EVE Assist is not running.","EVE Assist l\xE4uft gerade nicht."]}),t1=class extends X{constructor(){super();this.narrow=!1;this.chosen=W0();this.language="";new P5(this,()=>this.app),I0(this)}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.subscription?.then(C=>C()).catch(()=>{}),this.subscription=void 0}async subscribe(){return await this.hass.loadBackendTranslation("services"),this.hass.connection.subscribeMessage(C=>this.hear(C),{type:"eve_assist/subscribe"})}hear(C){"entries"in C?(this.entries=C.entries,C.entries.some(({entry_id:H})=>H===this.app?.entryId)&&this.app?.announce()):C.entry_id===this.app?.entryId&&this.app.announce(C.topics)}willUpdate(C){this.isConnected&&(this.subscription??=this.subscribe()),C.has("hass")&&(this.style.colorScheme=T5(this.hass)?"dark":"light");let H=this.entries?.find(r=>r.entry_id===this.chosen)??this.entries?.[0],e={toast:r=>this.overlays.toast(r),ask:r=>this.overlays.ask(r)};(H?.entry_id!==this.app?.entryId||this.language!==this.hass.language)&&(_0(this.language=this.hass.language),this.app=H&&new y5(this.hass,H.entry_id,e)),this.app&&(this.app.hass=this.hass)}entryPicker(){let C=H=>{this.chosen=H.target.value,z0(this.chosen)};return this.entries?.[1]?M`<select aria-label=${A0("entry")} @change=${C}>
      ${this.entries.map(({entry_id:H,title:e})=>M`<option value=${H} .selected=${H===this.app?.entryId}>
            ${e}
          </option>`)}
    </select>`:a}render(){let C=[...M9].filter(([,o])=>this.hass.user.is_admin||!o.forAdmins),[H,e=""]=location.pathname.slice(Z3.length+1).split("/"),[r,t]=C.find(([o])=>o===H)??C[0]??[],i=t&&D0`<${t.tag} .app=${this.app} .item=${e} .search=${location.search}></${t.tag}>`;return M`<header>
        <ha-menu-button .hass=${this.hass} .narrow=${this.narrow}></ha-menu-button>
        <h1>Brainwatch</h1>
        <nav aria-label=${A0("views")}>
          ${C.map(([o,n])=>n.icon?M`<a
                  href=${p(o)}
                  aria-current=${o===(t?.under??r)?"page":"false"}
                >
                  ${D(n.icon)}${t9.or(o)}
                </a>`:a)}
        </nav>
        ${this.entryPicker()}
      </header>
      <main>${this.app?k5(this.app,i):this.entries&&H1(A0("notRunning"))}</main>
      <eve-overlays></eve-overlays>`}};t1.styles=[v,i9],d([u({attribute:!1})],t1.prototype,"hass",2),d([u({type:Boolean})],t1.prototype,"narrow",2),d([Z()],t1.prototype,"entries",2),d([Z()],t1.prototype,"chosen",2),d([Z()],t1.prototype,"app",2),d([k1("eve-overlays")],t1.prototype,"overlays",2),t1=d([l("eve-brainwatch")],t1);export{t1 as Brainwatch};
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/static.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
