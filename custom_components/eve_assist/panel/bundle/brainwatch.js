var h2=Object.defineProperty;var g2=Object.getOwnPropertyDescriptor;var a=(L,C,H,V)=>{for(var M=V>1?void 0:V?g2(C,H):C,r=L.length-1,e;r>=0;r--)(e=L[r])&&(M=(V?e(C,H,M):e(M))||M);return V&&M&&h2(C,H,M),M};var j=globalThis,X=j.ShadowRoot&&(j.ShadyCSS===void 0||j.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,u1=Symbol(),F1=new WeakMap,U=class{constructor(C,H,V){if(this._$cssResult$=!0,V!==u1)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=C,this.t=H}get styleSheet(){let C=this.o,H=this.t;if(X&&C===void 0){let V=H!==void 0&&H.length===1;V&&(C=F1.get(H)),C===void 0&&((this.o=C=new CSSStyleSheet).replaceSync(this.cssText),V&&F1.set(H,C))}return C}toString(){return this.cssText}},R1=L=>new U(typeof L=="string"?L:L+"",void 0,u1),y=(L,...C)=>{let H=L.length===1?L[0]:C.reduce((V,M,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(M)+L[r+1],L[0]);return new U(H,L,u1)},D1=(L,C)=>{if(X)L.adoptedStyleSheets=C.map(H=>H instanceof CSSStyleSheet?H:H.styleSheet);else for(let H of C){let V=document.createElement("style"),M=j.litNonce;M!==void 0&&V.setAttribute("nonce",M),V.textContent=H.cssText,L.appendChild(V)}},s1=X?L=>L:L=>L instanceof CSSStyleSheet?(C=>{let H="";for(let V of C.cssRules)H+=V.cssText;return R1(H)})(L):L;var{is:f2,defineProperty:k2,getOwnPropertyDescriptor:B2,getOwnPropertyNames:P2,getOwnPropertySymbols:y2,getPrototypeOf:w2}=Object,Y=globalThis,E1=Y.trustedTypes,T2=E1?E1.emptyScript:"",b2=Y.reactiveElementPolyfillSupport,Q=(L,C)=>L,G={toAttribute(L,C){switch(C){case Boolean:L=L?T2:null;break;case Object:case Array:L=L==null?L:JSON.stringify(L)}return L},fromAttribute(L,C){let H=L;switch(C){case Boolean:H=L!==null;break;case Number:H=L===null?null:Number(L);break;case Object:case Array:try{H=JSON.parse(L)}catch{H=null}}return H}},J=(L,C)=>!f2(L,C),W1={attribute:!0,type:String,converter:G,reflect:!1,useDefault:!1,hasChanged:J};Symbol.metadata??=Symbol("metadata"),Y.litPropertyMetadata??=new WeakMap;var O=class extends HTMLElement{static addInitializer(C){this._$Ei(),(this.l??=[]).push(C)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(C,H=W1){if(H.state&&(H.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(C)&&((H=Object.create(H)).wrapped=!0),this.elementProperties.set(C,H),!H.noAccessor){let V=Symbol(),M=this.getPropertyDescriptor(C,V,H);M!==void 0&&k2(this.prototype,C,M)}}static getPropertyDescriptor(C,H,V){let{get:M,set:r}=B2(this.prototype,C)??{get(){return this[H]},set(e){this[H]=e}};return{get:M,set(e){let A=M?.call(this);r?.call(this,e),this.requestUpdate(C,A,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(C){return this.elementProperties.get(C)??W1}static _$Ei(){if(this.hasOwnProperty(Q("elementProperties")))return;let C=w2(this);C.finalize(),C.l!==void 0&&(this.l=[...C.l]),this.elementProperties=new Map(C.elementProperties)}static finalize(){if(this.hasOwnProperty(Q("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Q("properties"))){let H=this.properties,V=[...P2(H),...y2(H)];for(let M of V)this.createProperty(M,H[M])}let C=this[Symbol.metadata];if(C!==null){let H=litPropertyMetadata.get(C);if(H!==void 0)for(let[V,M]of H)this.elementProperties.set(V,M)}this._$Eh=new Map;for(let[H,V]of this.elementProperties){let M=this._$Eu(H,V);M!==void 0&&this._$Eh.set(M,H)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(C){let H=[];if(Array.isArray(C)){let V=new Set(C.flat(1/0).reverse());for(let M of V)H.unshift(s1(M))}else C!==void 0&&H.push(s1(C));return H}static _$Eu(C,H){let V=H.attribute;return V===!1?void 0:typeof V=="string"?V:typeof C=="string"?C.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(C=>this.enableUpdating=C),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(C=>C(this))}addController(C){(this._$EO??=new Set).add(C),this.renderRoot!==void 0&&this.isConnected&&C.hostConnected?.()}removeController(C){this._$EO?.delete(C)}_$E_(){let C=new Map,H=this.constructor.elementProperties;for(let V of H.keys())this.hasOwnProperty(V)&&(C.set(V,this[V]),delete this[V]);C.size>0&&(this._$Ep=C)}createRenderRoot(){let C=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return D1(C,this.constructor.elementStyles),C}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(C=>C.hostConnected?.())}enableUpdating(C){}disconnectedCallback(){this._$EO?.forEach(C=>C.hostDisconnected?.())}attributeChangedCallback(C,H,V){this._$AK(C,V)}_$ET(C,H){let V=this.constructor.elementProperties.get(C),M=this.constructor._$Eu(C,V);if(M!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:G).toAttribute(H,V.type);this._$Em=C,r==null?this.removeAttribute(M):this.setAttribute(M,r),this._$Em=null}}_$AK(C,H){let V=this.constructor,M=V._$Eh.get(C);if(M!==void 0&&this._$Em!==M){let r=V.getPropertyOptions(M),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:G;this._$Em=M;let A=e.fromAttribute(H,r.type);this[M]=A??this._$Ej?.get(M)??A,this._$Em=null}}requestUpdate(C,H,V,M=!1,r){if(C!==void 0){let e=this.constructor;if(M===!1&&(r=this[C]),V??=e.getPropertyOptions(C),!((V.hasChanged??J)(r,H)||V.useDefault&&V.reflect&&r===this._$Ej?.get(C)&&!this.hasAttribute(e._$Eu(C,V))))return;this.C(C,H,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(C,H,{useDefault:V,reflect:M,wrapped:r},e){V&&!(this._$Ej??=new Map).has(C)&&(this._$Ej.set(C,e??H??this[C]),r!==!0||e!==void 0)||(this._$AL.has(C)||(this.hasUpdated||V||(H=void 0),this._$AL.set(C,H)),M===!0&&this._$Em!==C&&(this._$Eq??=new Set).add(C))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(H){Promise.reject(H)}let C=this.scheduleUpdate();return C!=null&&await C,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[M,r]of this._$Ep)this[M]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[M,r]of V){let{wrapped:e}=r,A=this[M];e!==!0||this._$AL.has(M)||A===void 0||this.C(M,void 0,r,A)}}let C=!1,H=this._$AL;try{C=this.shouldUpdate(H),C?(this.willUpdate(H),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(H)):this._$EM()}catch(V){throw C=!1,this._$EM(),V}C&&this._$AE(H)}willUpdate(C){}_$AE(C){this._$EO?.forEach(H=>H.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(C)),this.updated(C)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(C){return!0}update(C){this._$Eq&&=this._$Eq.forEach(H=>this._$ET(H,this[H])),this._$EM()}updated(C){}firstUpdated(C){}};O.elementStyles=[],O.shadowRootOptions={mode:"open"},O[Q("elementProperties")]=new Map,O[Q("finalized")]=new Map,b2?.({ReactiveElement:O}),(Y.reactiveElementVersions??=[]).push("2.1.2");var O1=globalThis,N1=L=>L,C1=O1.trustedTypes,$1=C1?C1.createPolicy("lit-html",{createHTML:L=>L}):void 0,h1="$lit$",h=`lit$${Math.random().toFixed(9).slice(2)}$`,g1="?"+h,F2=`<${g1}>`,b=document,z=()=>b.createComment(""),K=L=>L===null||typeof L!="object"&&typeof L!="function",f1=Array.isArray,z1=L=>f1(L)||typeof L?.[Symbol.iterator]=="function",c1=`[ 	
\f\r]`,_=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,I1=/-->/g,U1=/>/g,w=RegExp(`>|${c1}(?:([^\\s"'>=/]+)(${c1}*=${c1}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Q1=/'/g,G1=/"/g,K1=/^(?:script|style|textarea|title)$/i,k1=L=>(C,...H)=>({_$litType$:L,strings:C,values:H}),Z=k1(1),q1=k1(2),j1=k1(3),g=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),_1=new WeakMap,T=b.createTreeWalker(b,129);function X1(L,C){if(!f1(L)||!L.hasOwnProperty("raw"))throw Error("invalid template strings array");return $1!==void 0?$1.createHTML(C):C}var Y1=(L,C)=>{let H=L.length-1,V=[],M,r=C===2?"<svg>":C===3?"<math>":"",e=_;for(let A=0;A<H;A++){let t=L[A],o,v,i=-1,m=0;for(;m<t.length&&(e.lastIndex=m,v=e.exec(t),v!==null);)m=e.lastIndex,e===_?v[1]==="!--"?e=I1:v[1]!==void 0?e=U1:v[2]!==void 0?(K1.test(v[2])&&(M=RegExp("</"+v[2],"g")),e=w):v[3]!==void 0&&(e=w):e===w?v[0]===">"?(e=M??_,i=-1):v[1]===void 0?i=-2:(i=e.lastIndex-v[2].length,o=v[1],e=v[3]===void 0?w:v[3]==='"'?G1:Q1):e===G1||e===Q1?e=w:e===I1||e===U1?e=_:(e=w,M=void 0);let d=e===w&&L[A+1].startsWith("/>")?" ":"";r+=e===_?t+F2:i>=0?(V.push(o),t.slice(0,i)+h1+t.slice(i)+h+d):t+h+(i===-2?A:d)}return[X1(L,r+(L[H]||"<?>")+(C===2?"</svg>":C===3?"</math>":"")),V]},q=class L{constructor({strings:C,_$litType$:H},V){let M;this.parts=[];let r=0,e=0,A=C.length-1,t=this.parts,[o,v]=Y1(C,H);if(this.el=L.createElement(o,V),T.currentNode=this.el.content,H===2||H===3){let i=this.el.content.firstChild;i.replaceWith(...i.childNodes)}for(;(M=T.nextNode())!==null&&t.length<A;){if(M.nodeType===1){if(M.hasAttributes())for(let i of M.getAttributeNames())if(i.endsWith(h1)){let m=v[e++],d=M.getAttribute(i).split(h),l=/([.?@])?(.*)/.exec(m);t.push({type:1,index:r,name:l[2],strings:d,ctor:l[1]==="."?V1:l[1]==="?"?L1:l[1]==="@"?M1:R}),M.removeAttribute(i)}else i.startsWith(h)&&(t.push({type:6,index:r}),M.removeAttribute(i));if(K1.test(M.tagName)){let i=M.textContent.split(h),m=i.length-1;if(m>0){M.textContent=C1?C1.emptyScript:"";for(let d=0;d<m;d++)M.append(i[d],z()),T.nextNode(),t.push({type:2,index:++r});M.append(i[m],z())}}}else if(M.nodeType===8)if(M.data===g1)t.push({type:2,index:r});else{let i=-1;for(;(i=M.data.indexOf(h,i+1))!==-1;)t.push({type:7,index:r}),i+=h.length-1}r++}}static createElement(C,H){let V=b.createElement("template");return V.innerHTML=C,V}};function F(L,C,H=L,V){if(C===g)return C;let M=V!==void 0?H._$Co?.[V]:H._$Cl,r=K(C)?void 0:C._$litDirective$;return M?.constructor!==r&&(M?._$AO?.(!1),r===void 0?M=void 0:(M=new r(L),M._$AT(L,H,V)),V!==void 0?(H._$Co??=[])[V]=M:H._$Cl=M),M!==void 0&&(C=F(L,M._$AS(L,C.values),M,V)),C}var H1=class{constructor(C,H){this._$AV=[],this._$AN=void 0,this._$AD=C,this._$AM=H}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(C){let{el:{content:H},parts:V}=this._$AD,M=(C?.creationScope??b).importNode(H,!0);T.currentNode=M;let r=T.nextNode(),e=0,A=0,t=V[0];for(;t!==void 0;){if(e===t.index){let o;t.type===2?o=new W(r,r.nextSibling,this,C):t.type===1?o=new t.ctor(r,t.name,t.strings,this,C):t.type===6&&(o=new r1(r,this,C)),this._$AV.push(o),t=V[++A]}e!==t?.index&&(r=T.nextNode(),e++)}return T.currentNode=b,M}p(C){let H=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(C,V,H),H+=V.strings.length-2):V._$AI(C[H])),H++}},W=class L{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(C,H,V,M){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=C,this._$AB=H,this._$AM=V,this.options=M,this._$Cv=M?.isConnected??!0}get parentNode(){let C=this._$AA.parentNode,H=this._$AM;return H!==void 0&&C?.nodeType===11&&(C=H.parentNode),C}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(C,H=this){C=F(this,C,H),K(C)?C===p||C==null||C===""?(this._$AH!==p&&this._$AR(),this._$AH=p):C!==this._$AH&&C!==g&&this._(C):C._$litType$!==void 0?this.$(C):C.nodeType!==void 0?this.T(C):z1(C)?this.k(C):this._(C)}O(C){return this._$AA.parentNode.insertBefore(C,this._$AB)}T(C){this._$AH!==C&&(this._$AR(),this._$AH=this.O(C))}_(C){this._$AH!==p&&K(this._$AH)?this._$AA.nextSibling.data=C:this.T(b.createTextNode(C)),this._$AH=C}$(C){let{values:H,_$litType$:V}=C,M=typeof V=="number"?this._$AC(C):(V.el===void 0&&(V.el=q.createElement(X1(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===M)this._$AH.p(H);else{let r=new H1(M,this),e=r.u(this.options);r.p(H),this.T(e),this._$AH=r}}_$AC(C){let H=_1.get(C.strings);return H===void 0&&_1.set(C.strings,H=new q(C)),H}k(C){f1(this._$AH)||(this._$AH=[],this._$AR());let H=this._$AH,V,M=0;for(let r of C)M===H.length?H.push(V=new L(this.O(z()),this.O(z()),this,this.options)):V=H[M],V._$AI(r),M++;M<H.length&&(this._$AR(V&&V._$AB.nextSibling,M),H.length=M)}_$AR(C=this._$AA.nextSibling,H){for(this._$AP?.(!1,!0,H);C!==this._$AB;){let V=N1(C).nextSibling;N1(C).remove(),C=V}}setConnected(C){this._$AM===void 0&&(this._$Cv=C,this._$AP?.(C))}},R=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(C,H,V,M,r){this.type=1,this._$AH=p,this._$AN=void 0,this.element=C,this.name=H,this._$AM=M,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=p}_$AI(C,H=this,V,M){let r=this.strings,e=!1;if(r===void 0)C=F(this,C,H,0),e=!K(C)||C!==this._$AH&&C!==g,e&&(this._$AH=C);else{let A=C,t,o;for(C=r[0],t=0;t<r.length-1;t++)o=F(this,A[V+t],H,t),o===g&&(o=this._$AH[t]),e||=!K(o)||o!==this._$AH[t],o===p?C=p:C!==p&&(C+=(o??"")+r[t+1]),this._$AH[t]=o}e&&!M&&this.j(C)}j(C){C===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,C??"")}},V1=class extends R{constructor(){super(...arguments),this.type=3}j(C){this.element[this.name]=C===p?void 0:C}},L1=class extends R{constructor(){super(...arguments),this.type=4}j(C){this.element.toggleAttribute(this.name,!!C&&C!==p)}},M1=class extends R{constructor(C,H,V,M,r){super(C,H,V,M,r),this.type=5}_$AI(C,H=this){if((C=F(this,C,H,0)??p)===g)return;let V=this._$AH,M=C===p&&V!==p||C.capture!==V.capture||C.once!==V.once||C.passive!==V.passive,r=C!==p&&(V===p||M);M&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,C),this._$AH=C}handleEvent(C){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,C):this._$AH.handleEvent(C)}},r1=class{constructor(C,H,V){this.element=C,this.type=6,this._$AN=void 0,this._$AM=H,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(C){F(this,C)}},J1={M:h1,P:h,A:g1,C:1,L:Y1,R:H1,D:z1,V:F,I:W,H:R,N:L1,U:M1,B:V1,F:r1},R2=O1.litHtmlPolyfillSupport;R2?.(q,W),(O1.litHtmlVersions??=[]).push("3.3.3");var C2=(L,C,H)=>{let V=H?.renderBefore??C,M=V._$litPart$;if(M===void 0){let r=H?.renderBefore??null;V._$litPart$=M=new W(C.insertBefore(z(),r),r,void 0,H??{})}return M._$AI(L),M};var B1=globalThis,S=class extends O{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let C=super.createRenderRoot();return this.renderOptions.renderBefore??=C.firstChild,C}update(C){let H=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(C),this._$Do=C2(H,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return g}};S._$litElement$=!0,S.finalized=!0,B1.litElementHydrateSupport?.({LitElement:S});var D2=B1.litElementPolyfillSupport;D2?.({LitElement:S});(B1.litElementVersions??=[]).push("4.2.2");var x=L=>(C,H)=>{H!==void 0?H.addInitializer(()=>{customElements.define(L,C)}):customElements.define(L,C)};var E2={attribute:!0,type:String,converter:G,reflect:!1,hasChanged:J},W2=(L=E2,C,H)=>{let{kind:V,metadata:M}=H,r=globalThis.litPropertyMetadata.get(M);if(r===void 0&&globalThis.litPropertyMetadata.set(M,r=new Map),V==="setter"&&((L=Object.create(L)).wrapped=!0),r.set(H.name,L),V==="accessor"){let{name:e}=H;return{set(A){let t=C.get.call(this);C.set.call(this,A),this.requestUpdate(e,t,L,!0,A)},init(A){return A!==void 0&&this.C(e,void 0,L,A),A}}}if(V==="setter"){let{name:e}=H;return function(A){let t=this[e];C.call(this,A),this.requestUpdate(e,t,L,!0,A)}}throw Error("Unsupported decorator location: "+V)};function f(L){return(C,H)=>typeof H=="object"?W2(L,C,H):((V,M,r)=>{let e=M.hasOwnProperty(r);return M.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(M,r):void 0})(L,C,H)}function D(L){return f({...L,state:!0,attribute:!1})}var E=(L,C,H)=>(H.configurable=!0,H.enumerable=!0,Reflect.decorate&&typeof C!="object"&&Object.defineProperty(L,C,H),H);function e1(L,C){return(H,V,M)=>{let r=e=>e.renderRoot?.querySelector(L)??null;if(C){let{get:e,set:A}=typeof V=="object"?H:M??(()=>{let t=Symbol();return{get(){return this[t]},set(o){this[t]=o}}})();return E(H,V,{get(){let t=e.call(this);return t===void 0&&(t=r(this),(t!==null||this.hasUpdated)&&A.call(this,t)),t}})}return E(H,V,{get(){return r(this)}})}}var H2={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},t1=L=>(...C)=>({_$litDirective$:L,values:C}),N=class{constructor(C){}get _$AU(){return this._$AM._$AU}_$AT(C,H,V){this._$Ct=C,this._$AM=H,this._$Ci=V}_$AS(C,H){return this.update(C,H)}update(C,H){return this.render(...H)}};var{I:N2}=J1,V2=L=>L;var L2=()=>document.createComment(""),$=(L,C,H)=>{let V=L._$AA.parentNode,M=C===void 0?L._$AB:C._$AA;if(H===void 0){let r=V.insertBefore(L2(),M),e=V.insertBefore(L2(),M);H=new N2(r,e,L,L.options)}else{let r=H._$AB.nextSibling,e=H._$AM,A=e!==L;if(A){let t;H._$AQ?.(L),H._$AM=L,H._$AP!==void 0&&(t=L._$AU)!==e._$AU&&H._$AP(t)}if(r!==M||A){let t=H._$AA;for(;t!==r;){let o=V2(t).nextSibling;V2(V).insertBefore(t,M),t=o}}}return H},B=(L,C,H=L)=>(L._$AI(C,H),L),$2={},A1=(L,C=$2)=>L._$AH=C,M2=L=>L._$AH,i1=L=>{L._$AR(),L._$AA.remove()};var r2=t1(class extends N{constructor(){super(...arguments),this.key=p}render(L,C){return this.key=L,C}update(L,[C,H]){return C!==this.key&&(A1(L),this.key=C),H}});var t2=Symbol.for(""),I2=L=>{if(L?.r===t2)return L?._$litStatic$};var k=(L,...C)=>({_$litStatic$:C.reduce((H,V,M)=>H+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+L[M+1],L[0]),r:t2}),e2=new Map,P1=L=>(C,...H)=>{let V=H.length,M,r,e=[],A=[],t,o=0,v=!1;for(;o<V;){for(t=C[o];o<V&&(r=H[o],(M=I2(r))!==void 0);)t+=M+C[++o],v=!0;o!==V&&A.push(r),e.push(t),o++}if(o===V&&e.push(C[V]),v){let i=e.join("$$lit$$");(C=e2.get(i))===void 0&&(e.raw=e,e2.set(i,C=e)),H=A}return L(C,...H)},A2=P1(Z),z5=P1(q1),K5=P1(j1);var y1="en";function i2(L){y1=L}function s(L){let C=(V,M={})=>{let r=L[V][/^(de|gsw)\b/.test(y1)?1:0].split("|");return((M.count===1?r[0]:r.at(-1))??"").replace(/{(\w+)}/g,(A,t)=>{let o=M[t]??"";return typeof o=="number"?o.toLocaleString(y1):o})},H=V=>Object.hasOwn(L,V);return Object.assign(C,{has:H,or:V=>H(V)?C(V):V})}var w1="/eve-assist",o2=s({offline:["There is no connection to Home Assistant.","Keine Verbindung zu Home Assistant."],unauthorized:["This is for administrators.","Das d\xFCrfen nur Administratoren."]}),o1=class{constructor(C,H,V){this.hass=C;this.entryId=H;this.shell=V;this.listeners=new Set}get isAdmin(){return this.hass.user.is_admin}call(C,H={}){let V=Object.entries(H).filter(([,r])=>(r??"")!==""),M=`eve_assist/${C}`;return this.hass.callWS({...Object.fromEntries(V),type:M,entry_id:this.entryId})}async act(C,H={}){try{return await this.call(C,H)}catch(V){this.shell.toast({text:await this.explain(V)});return}}async explain(C){let H=C??{};if(H.code==="unauthorized")return o2("unauthorized");let{translation_domain:V,translation_key:M}=H;if(!V||!M)return H.message??o2("offline");let r=await this.hass.loadBackendTranslation("exceptions",V),e=`component.${V}.exceptions.${M}.message`;return r(e,H.translation_placeholders)||(H.message??M)}listen(C,H){let V=M=>{(!M||M.some(r=>C.includes(r)))&&H()};return this.listeners.add(V),()=>this.listeners.delete(V)}announce(C){for(let H of this.listeners)H(C)}};function a2(L,C={}){let H=Object.entries(C).filter(V=>!!V[1]);return`${w1}/${L}${H.length?`?${new URLSearchParams(H)}`:""}`}function d2(L,C=!1){C?history.replaceState(history.state,"",L):history.pushState(null,"",L),window.dispatchEvent(new CustomEvent("location-changed",{detail:{replace:C}}))}var p2="M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z";var m2="M2,2H4V20H22V22H2V2M14,14.5L12,18H7.94L5.92,14.5L7.94,11H12L14,14.5M14.08,6.5L12.06,10H8L6,6.5L8,3H12.06L14.08,6.5M21.25,10.5L19.23,14H15.19L13.17,10.5L15.19,7H19.23L21.25,10.5Z";var v2="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var x2="M5 12C5 13.11 4.11 14 3 14C1.9 14 1 13.11 1 12C1 10.9 1.9 10 3 10C4.11 10 5 10.9 5 12M4 2V8H2V2H4M2 22V16H4V22H2M24 6V18C24 19.11 23.11 20 22 20H10C8.9 20 8 19.11 8 18V14L6 12L8 10V6C8 4.89 8.9 4 10 4H22C23.11 4 24 4.89 24 6M22 6H10V10.83L8.83 12L10 13.17V18H22V6M12 9H20V11H12V9M12 13H18V15H12V13Z";var n2="M19,5V7H15V5H19M9,5V11H5V5H9M19,13V19H15V13H19M9,17V19H5V17H9M21,3H13V9H21V3M11,3H3V13H11V3M21,11H13V21H21V11M11,15H3V21H11V15Z";var l2="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z";var I=y`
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
    gap: 8px;
    margin: -4px;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .chips button {
    flex: none;
    min-height: 36px;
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
`;var a1=class extends S{static{this.styles=I}};a([f({attribute:!1})],a1.prototype,"app",2);var n=class extends a1{constructor(){super(...arguments);this.item="";this.search=""}param(H){return new URLSearchParams(this.search).get(H)??""}setParams(H){let V=new URLSearchParams(this.search);for(let[M,r]of Object.entries(H))r?V.set(M,r):V.delete(M);d2(`${location.pathname}${V.size?`?${V}`:""}`,!0)}};a([f()],n.prototype,"item",2),a([f()],n.prototype,"search",2);var d1=class extends n{};d1=a([x("eve-dreams")],d1);var p1=class extends n{};p1=a([x("eve-explorer")],p1);var m1=class extends n{};m1=a([x("eve-inspector")],m1);var v1=class extends n{};v1=a([x("eve-learning")],v1);var x1=class extends n{};x1=a([x("eve-overview")],x1);var n1=class extends n{};n1=a([x("eve-statistics")],n1);var l1=class extends n{};l1=a([x("eve-timeline")],l1);var Z1=class extends n{};Z1=a([x("eve-turn")],Z1);var Z2=s({overview:["Overview","\xDCbersicht"],learning:["Learning","Lernen"],explorer:["Explorer","Explorer"],timeline:["Timeline","Verlauf"],dreams:["Dreams","Tr\xE4ume"],statistics:["Statistics","Statistik"]}),S2=new Map([["overview",{tag:k`eve-overview`,icon:n2,forAdmins:!0}],["learning",{tag:k`eve-learning`,icon:v2,forAdmins:!0}],["explorer",{tag:k`eve-explorer`,icon:m2}],["claim",{tag:k`eve-inspector`,under:"explorer"}],["timeline",{tag:k`eve-timeline`,icon:x2}],["turn",{tag:k`eve-turn`,under:"timeline"}],["dreams",{tag:k`eve-dreams`,icon:l2,forAdmins:!0}],["statistics",{tag:k`eve-statistics`,icon:p2}]]);var u2=y`
  :host {
    --eve-accent: color-mix(in srgb, var(--primary-color) 75%, var(--primary-text-color));
    --eve-tint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    min-height: 100vh;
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
`;var U2=7e3,Q2=s({cancel:["Cancel","Abbrechen"]}),P=class extends S{toast(C){this.shown=C,clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.shown=void 0,U2)}async ask(C){return this.question=C,await this.updateComplete,this.dialog.returnValue="",this.dialog.showModal(),await new Promise(H=>this.dialog.addEventListener("close",H,{once:!0})),this.question=void 0,this.dialog.returnValue==="yes"}takeAction(){let C=this.shown?.action;this.shown=void 0,C?.run()}render(){let{shown:C,question:H}=this;return Z`<dialog aria-labelledby="title">
        <form method="dialog" class="stack">
          <h2 id="title">${H?.title}</h2>
          <p class="text">${H?.text}</p>
          <div class="row">
            <button class="plain" value="">${Q2("cancel")}</button>
            <button class=${H?.destructive?"bad":""} value="yes">
              ${H?.confirm}
            </button>
          </div>
        </form>
      </dialog>
      <div role="status">
        ${C?Z`<div class="toast">
                <span class="grow text">${C.text}</span>
                ${C.action?Z`<button class="plain" @click=${this.takeAction}>
                        ${C.action.label}
                      </button>`:p}
              </div>`:p}
      </div>`}};P.styles=[I,y`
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
    `],a([D()],P.prototype,"shown",2),a([D()],P.prototype,"question",2),a([e1("dialog")],P.prototype,"dialog",2),P=a([x("eve-overlays")],P);var s2=(L,C,H)=>{let V=new Map;for(let M=C;M<=H;M++)V.set(L[M],M);return V},G2=t1(class extends N{constructor(L){if(super(L),L.type!==H2.CHILD)throw Error("repeat() can only be used in text expressions")}dt(L,C,H){let V;H===void 0?H=C:C!==void 0&&(V=C);let M=[],r=[],e=0;for(let A of L)M[e]=V?V(A,e):e,r[e]=H(A,e),e++;return{values:r,keys:M}}render(L,C,H){return this.dt(L,C,H).values}update(L,[C,H,V]){let M=M2(L),{values:r,keys:e}=this.dt(C,H,V);if(!Array.isArray(M))return this.ut=e,r;let A=this.ut??=[],t=[],o,v,i=0,m=M.length-1,d=0,l=r.length-1;for(;i<=m&&d<=l;)if(M[i]===null)i++;else if(M[m]===null)m--;else if(A[i]===e[d])t[d]=B(M[i],r[d]),i++,d++;else if(A[m]===e[l])t[l]=B(M[m],r[l]),m--,l--;else if(A[i]===e[l])t[l]=B(M[i],r[l]),$(L,t[l+1],M[i]),i++,l--;else if(A[m]===e[d])t[d]=B(M[m],r[d]),$(L,M[i],M[m]),m--,d++;else if(o===void 0&&(o=s2(e,d,l),v=s2(A,i,m)),o.has(A[i]))if(o.has(A[m])){let c=v.get(e[d]),S1=c!==void 0?M[c]:null;if(S1===null){let b1=$(L,M[i]);B(b1,r[d]),t[d]=b1}else t[d]=B(S1,r[d]),$(L,M[i],S1),M[c]=null;d++}else i1(M[m]),m--;else i1(M[i]),i++;for(;d<=l;){let c=$(L,t[l+1]);B(c,r[d]),t[d++]=c}for(;i<=m;){let c=M[i++];c!==null&&i1(c)}return this.ut=e,A1(L,t),g}});var l0=s({loading:["Loading\u2026","Wird geladen \u2026"],retry:["Try again","Erneut versuchen"],more:["Show more","Mehr anzeigen"],all:["All","Alle"]}),c2=L=>Z`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${L}></path></svg>`;var O2=L=>Z`<p class="notice">${L}</p>`;var T1=s({entry:["Agent","Agent"],views:["Views","Ansichten"],notRunning:["EVE Assist is not running.","EVE Assist l\xE4uft gerade nicht."]}),u=class extends S{constructor(){super(...arguments);this.narrow=!1;this.chosen="";this.language="";this.moved=()=>this.requestUpdate()}connectedCallback(){super.connectedCallback();for(let H of["location-changed","popstate"])addEventListener(H,this.moved);this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback();for(let H of["location-changed","popstate"])removeEventListener(H,this.moved);this.subscription?.then(H=>H()).catch(()=>{}),this.subscription=void 0}async subscribe(){return await this.hass.loadBackendTranslation("services"),this.hass.connection.subscribeMessage(H=>this.hear(H),{type:"eve_assist/subscribe"})}hear(H){"entries"in H?(this.entries=H.entries,H.entries.some(({entry_id:V})=>V===this.app?.entryId)&&this.app?.announce()):H.entry_id===this.app?.entryId&&this.app.announce(H.topics)}willUpdate(H){this.isConnected&&(this.subscription??=this.subscribe()),H.has("hass")&&(this.style.colorScheme=this.hass.themes.darkMode?"dark":"light");let V=this.entries?.find(r=>r.entry_id===this.chosen)??this.entries?.[0],M={toast:r=>this.overlays.toast(r),ask:r=>this.overlays.ask(r)};(V?.entry_id!==this.app?.entryId||this.language!==this.hass.language)&&(i2(this.language=this.hass.language),this.app=V&&new o1(this.hass,V.entry_id,M)),this.app&&(this.app.hass=this.hass)}entryPicker(){let H=V=>this.chosen=V.target.value;return this.entries?.[1]?Z`<select aria-label=${T1("entry")} @change=${H}>
      ${this.entries.map(({entry_id:V,title:M})=>Z`<option value=${V} .selected=${V===this.app?.entryId}>
            ${M}
          </option>`)}
    </select>`:p}render(){let H=[...S2].filter(([,t])=>this.hass.user.is_admin||!t.forAdmins),[V,M=""]=location.pathname.slice(w1.length+1).split("/"),[r,e]=H.find(([t])=>t===V)??H[0]??[],A=e&&A2`<${e.tag} .app=${this.app} .item=${M} .search=${location.search}></${e.tag}>`;return Z`<header>
        <ha-menu-button .hass=${this.hass} .narrow=${this.narrow}></ha-menu-button>
        <h1>Brainwatch</h1>
        <nav aria-label=${T1("views")}>
          ${H.map(([t,o])=>o.icon?Z`<a
                  href=${a2(t)}
                  aria-current=${t===(e?.under??r)?"page":"false"}
                >
                  ${c2(o.icon)}${Z2.or(t)}
                </a>`:p)}
        </nav>
        ${this.entryPicker()}
      </header>
      <main>${this.app?r2(this.app,A):this.entries&&O2(T1("notRunning"))}</main>
      <eve-overlays></eve-overlays>`}};u.styles=[I,u2],a([f({attribute:!1})],u.prototype,"hass",2),a([f({type:Boolean})],u.prototype,"narrow",2),a([D()],u.prototype,"entries",2),a([D()],u.prototype,"chosen",2),a([D()],u.prototype,"app",2),a([e1("eve-overlays")],u.prototype,"overlays",2),u=a([x("eve-brainwatch")],u);export{u as Brainwatch};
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
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
